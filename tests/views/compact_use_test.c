// What the compact layout puts out of sight can be reached, and what is typed stays in sight.
#include "support/check.h"
#include "support/drawn.h"
#include "support/visit.h"
#include "views/common/control.h"

static const Size phones[] = {{390, 844}, {360, 640}, {844, 390}};

static bool shows(const Visit *visit, const char *text) {
    Point middle;
    return drawn_find(&visit->canvas, text, &middle);
}

static void command(Visit *visit, const char *name) {
    visit_click(visit, (Point){visit->size.width - 30, 28});
    visit_click_text(visit, name);
}

static void on_each_phone(void (*use)(Visit *visit)) {
    for (int i = 0; i < COUNT_OF(phones); i++) {
        Sandbox sandbox = sandbox_create();
        Visit visit = visit_start(&sandbox);
        visit.size = phones[i];
        visit_frame(&visit);
        use(&visit);
        visit_quit(&visit);
        sandbox_destroy(&sandbox);
    }
}

static void assert_typing_in_upper_half(const Visit *visit) {
    const UiEdit *edit = &visit->app->ui.edit;
    assert_true(edit->id != 0);
    assert_true(edit->caret_box.y > 0);
    assert_true(edit->caret_box.y + edit->caret_box.h < visit->size.height / 2.0);
}

static void choose_plots(Visit *visit) {
    assert_true(shows(visit, "Phase space"));
    assert_false(drawn_contains(&visit->canvas, "Energy of A"));
    visit_click_text(visit, "Energy");
    assert_true(drawn_contains(&visit->canvas, "Energy of A"));
    assert_false(shows(visit, "Phase space"));
    visit_click_text(visit, "More");
    visit_click_text(visit, "Torus");
    const WordList plots = app_scene(visit->app)->plots;
    assert_int_equal(plots.count, 3);
    assert_true(plots.items[0] == PLOT_TORUS && plots.items[1] == PLOT_ENERGY);
}

TEST(one_plot_shows_and_its_tabs_reach_the_others) {
    on_each_phone(choose_plots);
}

static void slide_and_type(Visit *visit) {
    assert_false(shows(visit, "START"));
    visit_click_text(visit, "Values");
    const Point label = visit_place_of(visit, "Upper angle  θ₁");
    visit_click(visit, point_moved(label, 0, 41)); // near the lower edge of the track's target
    assert_true(app_scene(visit->app)->theta[0] < 0);
    assert_true(shows(visit, "A") && shows(visit, "B")); // the stage

    visit_click_text(visit, "120.0°");
    assert_typing_in_upper_half(visit);
    visit_type(visit, "45");
    visit_click_text(visit, "Done");
    assert_near(app_scene(visit->app)->theta[1], 45, 0);
    assert_true(shows(visit, "Swing") && shows(visit, "45.0°"));
    assert_int_equal(visit->app->ui.menu.id, 0); // whose button lies under Done

    visit_press(visit, SDLK_ESCAPE, 0);
    assert_false(shows(visit, "START"));
}

TEST(the_drawer_keeps_the_stage_and_the_typed_value_in_sight) {
    on_each_phone(slide_and_type);
}

static void pick_by_key(Visit *visit) {
    visit_press(visit, SDLK_g, 0);
    visit_frame(visit);
    assert_true(shows(visit, "Gravity  g"));
    assert_int_equal(visit->app->ui.focus, control_id(KEY_G));
}

TEST(a_key_that_picks_a_value_opens_the_drawer_there) {
    on_each_phone(pick_by_key);
}

static void use_menus(Visit *visit) {
    const Status *status = &visit->app->status;
    visit_click_text(visit, "1×");
    assert_true(shows(visit, "0.01×"));
    visit_click_text(visit, "16×");
    assert_near(app_scene(visit->app)->speed, 16, 0);
    visit_click_text(visit, "Swing");
    visit_click_text(visit, "Modes");
    assert_int_equal(app_scene(visit->app)->view, VIEW_MODES);
    command(visit, "Present");
    assert_int_equal(status->mode, MODE_PRESENTER);
    visit_click_text(visit, "Exit");
    command(visit, "Help");
    assert_int_equal(status->sheet, SHEET_HELP);
}

TEST(the_menus_fit_and_presenting_has_a_way_out) {
    on_each_phone(use_menus);
}

static void type_in_sheets(Visit *visit) {
    command(visit, "Save");
    assert_typing_in_upper_half(visit);
    visit_click_text(visit, "Cancel");
    command(visit, "Export");
    assert_typing_in_upper_half(visit);
    visit_click_text(visit, "GIF");
    visit_click_text(visit, "854");
    assert_typing_in_upper_half(visit);
    visit_press(visit, SDLK_RETURN, 0);
    assert_true(visit_place_of(visit, "Name").y > 60); // the sheet is back in its place
}

TEST(a_sheet_keeps_its_field_above_an_on_screen_keyboard) {
    on_each_phone(type_in_sheets);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_plot_shows_and_its_tabs_reach_the_others),
        cmocka_unit_test(the_drawer_keeps_the_stage_and_the_typed_value_in_sight),
        cmocka_unit_test(a_key_that_picks_a_value_opens_the_drawer_there),
        cmocka_unit_test(the_menus_fit_and_presenting_has_a_way_out),
        cmocka_unit_test(a_sheet_keeps_its_field_above_an_on_screen_keyboard),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
