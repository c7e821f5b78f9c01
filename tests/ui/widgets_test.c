// Buttons, segments, tracks and scrolling.
#include "ui/widgets.h"

#include "support/check.h"
#include "ui/driver.h"

static const Rect control = {100, 100, 200, 30};
static const Point on = {200, 115};
static const Point off = {200, 200};

typedef struct {
    bool disabled, blocked, hidden;
    int clicks;
} ButtonState;

static void draw_button(Ui *ui, void *state) {
    ButtonState *button = state;
    ui->input_blocked = button->blocked;
    const ButtonSpec spec = {.label = "Go", .disabled = button->disabled};
    if (!button->hidden && ui_button(ui, ui_id("go", 0), control, spec)) {
        button->clicks++;
    }
}

TEST(a_button_acts_once_and_on_release) {
    ButtonState button = {0};
    Driver *driver = driver_create(draw_button, &button);
    driver_press(driver, on);
    assert_int_equal(button.clicks, 0);
    assert_int_equal(driver->ui.cursor, CURSOR_HAND);
    driver_release(driver, on);
    driver_wait(driver, 1);
    assert_int_equal(button.clicks, 1);
    driver_destroy(driver);
}

TEST(a_click_must_begin_and_end_on_the_button) {
    ButtonState button = {0};
    Driver *driver = driver_create(draw_button, &button);
    driver_press(driver, on);
    driver_release(driver, off);
    driver_press(driver, off);
    driver_release(driver, on);
    driver_button(driver, SDL_MOUSEBUTTONDOWN, SDL_BUTTON_RIGHT, on);
    driver_button(driver, SDL_MOUSEBUTTONUP, SDL_BUTTON_RIGHT, on);
    assert_int_equal(button.clicks, 0);

    driver_press(driver, on);
    driver_move(driver, off);
    driver_release(driver, on);
    assert_int_equal(button.clicks, 1);
    driver_destroy(driver);
}

TEST(enter_works_a_button_unless_it_is_disabled_or_under_a_sheet) {
    ButtonState buttons[] = {{0}, {.disabled = true}, {.blocked = true}};
    static const int expected[] = {2, 0, 0};
    for (int i = 0; i < COUNT_OF(buttons); i++) {
        Driver *driver = driver_create(draw_button, &buttons[i]);
        driver_click(driver, on);
        driver_key(driver, SDLK_RETURN); // nothing has the focus yet
        driver_key(driver, SDLK_TAB);
        driver_key(driver, SDLK_RETURN);
        assert_int_equal(buttons[i].clicks, expected[i]);
        driver_destroy(driver);
    }
}

TEST(a_button_that_vanishes_while_held_forgets_the_press) {
    ButtonState button = {0};
    Driver *driver = driver_create(draw_button, &button);
    driver_press(driver, on);
    button.hidden = true;
    driver_wait(driver, 0);
    button.hidden = false;
    driver_release(driver, on);
    assert_int_equal(button.clicks, 0);
    driver_destroy(driver);
}

static void draw_segments(Ui *ui, void *state) {
    int *current = state;
    const Choices choices = {.labels = {"1", "2", "3"}, .count = 3, .current = *current};
    const int picked = ui_segments(ui, ui_id("segments", 0), control, &choices);
    if (picked >= 0) {
        *current = picked;
    }
}

TEST(a_click_picks_the_segment_under_it) {
    int current = -1;
    Driver *driver = driver_create(draw_segments, &current);
    for (int i = 0; i < 3; i++) {
        driver_click(driver, (Point){control.x + control.w * (i + 0.5) / 3, on.y});
        assert_int_equal(current, i);
    }
    driver_click(driver, off);
    assert_int_equal(current, 2);
    driver_destroy(driver);
}

TEST(arrows_and_enter_go_round_the_segments) {
    static const SDL_Keycode keys[] = {SDLK_TAB, SDLK_LEFT, SDLK_RIGHT, SDLK_RETURN, SDLK_UP};
    static const int expected[] = {0, 2, 0, 1, 2};
    int current = 0;
    Driver *driver = driver_create(draw_segments, &current);
    for (int i = 0; i < COUNT_OF(keys); i++) {
        driver_key(driver, keys[i]);
        assert_int_equal(current, expected[i]);
    }
    driver_destroy(driver);
}

static void draw_track(Ui *ui, void *fraction) {
    ui_track(ui, ui_id("track", 0), control, fraction, ui->theme->a);
}

TEST(a_track_follows_a_drag_anywhere_and_stops_at_its_ends) {
    double fraction = 0.1;
    Driver *driver = driver_create(draw_track, &fraction);
    driver_move(driver, on);
    assert_near(fraction, 0.1, 0);
    driver_press(driver, on);
    assert_near(fraction, 0.5, 0);
    driver_move(driver, (Point){399, 0});
    assert_near(fraction, 1, 0);
    driver_move(driver, (Point){-50, 280});
    assert_near(fraction, 0, 0);
    driver_release(driver, (Point){150, 280});
    driver_move(driver, on);
    assert_near(fraction, 0.25, 0);
    driver_destroy(driver);
}

TEST(a_knob_can_be_taken_where_it_overhangs_the_track) {
    double fraction = 1;
    Driver *driver = driver_create(draw_track, &fraction);
    driver_press(driver, (Point){control.x + control.w + 5, on.y});
    driver_release(driver, on);
    assert_near(fraction, 0.5, 0);
    driver_destroy(driver);
}

enum { ROW = 40 };
static const Rect view = {0, 100, 200, 100};

// A column of buttons in a scrolling area.
typedef struct {
    int rows;
    double offset;
    int clicked; // the last row that was, from 1
} List;

static void draw_list(Ui *ui, void *state) {
    List *list = state;
    Rect column = ui_scroll_begin(ui, ui_id("list", 0), view);
    list->offset = view.y - column.y;
    for (int row = 1; row <= list->rows; row++) {
        const Rect rect = rect_inset(rect_cut_top(&column, ROW), 20, 0);
        if (ui_button(ui, ui_id("row", row), rect, (ButtonSpec){0})) {
            list->clicked = row;
        }
    }
    ui_scroll_end(ui, ui_id("list", 0), view, column);
}

TEST(the_wheel_scrolls_only_over_the_area_and_only_as_far_as_its_content) {
    List list = {.rows = 10};
    Driver *driver = driver_create(draw_list, &list);
    driver_wheel(driver, (Point){300, 150}, -1);
    assert_near(list.offset, 0, 0);
    driver_wheel(driver, rect_centre(view), -1);
    assert_near(list.offset, 48, 0);
    driver_wheel(driver, rect_centre(view), -100);
    assert_near(list.offset, 10 * ROW - view.h, 0);

    list.rows = 2; // all of it fits now
    driver_wheel(driver, rect_centre(view), -1);
    assert_near(list.offset, 0, 0);
    driver_destroy(driver);
}

TEST(a_row_scrolled_out_of_sight_takes_no_click) {
    List list = {.rows = 10};
    Driver *driver = driver_create(draw_list, &list);
    driver_wheel(driver, rect_centre(view), -1);
    driver_click(driver, (Point){100, view.y - 20});
    driver_click(driver, (Point){100, view.y + view.h + 20});
    assert_int_equal(list.clicked, 0);
    driver_click(driver, (Point){100, view.y + 1});
    assert_int_equal(list.clicked, 2);
    driver_destroy(driver);
}

TEST(the_middle_of_the_scroll_bar_is_the_middle_of_the_content) {
    List list = {.rows = 10};
    Driver *driver = driver_create(draw_list, &list);
    driver_click(driver, point_moved(rect_right(view), -4, 0));
    assert_near(list.offset, (10 * ROW - view.h) / 2, 0);
    driver_destroy(driver);
}

TEST(the_focus_is_scrolled_into_view_but_does_not_hold_the_list_there) {
    List list = {.rows = 10};
    Driver *driver = driver_create(draw_list, &list);
    for (int i = 0; i < 6; i++) {
        driver_key(driver, SDLK_TAB);
    }
    driver_wait(driver, 0);
    assert_near(list.offset, 6 * ROW + UI_PAD - view.h, 0);
    driver_wheel(driver, rect_centre(view), 100);
    assert_near(list.offset, 0, 0);
    driver_destroy(driver);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_button_acts_once_and_on_release),
        cmocka_unit_test(a_click_must_begin_and_end_on_the_button),
        cmocka_unit_test(enter_works_a_button_unless_it_is_disabled_or_under_a_sheet),
        cmocka_unit_test(a_button_that_vanishes_while_held_forgets_the_press),
        cmocka_unit_test(a_click_picks_the_segment_under_it),
        cmocka_unit_test(arrows_and_enter_go_round_the_segments),
        cmocka_unit_test(a_track_follows_a_drag_anywhere_and_stops_at_its_ends),
        cmocka_unit_test(a_knob_can_be_taken_where_it_overhangs_the_track),
        cmocka_unit_test(the_wheel_scrolls_only_over_the_area_and_only_as_far_as_its_content),
        cmocka_unit_test(a_row_scrolled_out_of_sight_takes_no_click),
        cmocka_unit_test(the_middle_of_the_scroll_bar_is_the_middle_of_the_content),
        cmocka_unit_test(the_focus_is_scrolled_into_view_but_does_not_hold_the_list_there),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
