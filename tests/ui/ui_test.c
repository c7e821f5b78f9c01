// The context: focus and tab order, who gets a press, tooltips, easing and memory.
#include "support/check.h"
#include "ui/driver.h"
#include "ui/widgets.h"

enum { BUTTONS = 4 };

typedef struct {
    int blocked; // how many of the first buttons lie under a sheet
    bool second_disabled;
    double spacing; // 0 stacks them
    int clicks[BUTTONS];
} Row;

static UiId id_of(int button) {
    return ui_id("button", button);
}

static void draw_row(Ui *ui, void *state) {
    static const char *const tips[BUTTONS] = {"first", "second", "third", "fourth"};
    Row *row = state;
    for (int i = 0; i < BUTTONS; i++) {
        ui->input_blocked = i < row->blocked;
        const ButtonSpec spec = {.tip = tips[i], .disabled = i == 1 && row->second_disabled};
        if (ui_button(ui, id_of(i), (Rect){i * row->spacing, 0, 50, 30}, spec)) {
            row->clicks[i]++;
        }
    }
}

// `stops` has a digit for each press of Tab: the button that it should reach.
static void assert_tab_stops(Driver *driver, Uint16 modifiers, const char *stops) {
    for (const char *stop = stops; *stop; stop++) {
        driver_key_with(driver, SDLK_TAB, modifiers);
        assert_int_equal(driver->ui.focus, id_of(*stop - '0'));
    }
}

TEST(tab_goes_round_in_the_order_drawn_and_shift_tab_goes_back) {
    Row row = {.spacing = 100};
    Driver *driver = driver_create(draw_row, &row);
    assert_tab_stops(driver, KMOD_NONE, "012301");
    assert_tab_stops(driver, KMOD_LSHIFT, "03210");
    driver_destroy(driver);
}

TEST(tab_skips_what_is_disabled_and_stays_within_a_sheet) {
    Row row = {.spacing = 100, .second_disabled = true};
    Driver *driver = driver_create(draw_row, &row);
    assert_tab_stops(driver, KMOD_NONE, "0230");
    row.blocked = 2;
    assert_tab_stops(driver, KMOD_NONE, "232");
    driver_destroy(driver);
}

TEST(the_focus_has_a_ring_until_a_press_clears_it) {
    Row row = {.spacing = 100};
    Driver *driver = driver_create(draw_row, &row);
    const size_t plain = driver->canvas.shape_count;
    assert_tab_stops(driver, KMOD_NONE, "01");
    assert_int_equal(driver->canvas.shape_count, plain + 1);
    driver_click(driver, (Point){200, 200});
    assert_int_equal(driver->canvas.shape_count, plain);
    assert_tab_stops(driver, KMOD_LSHIFT, "3");
    driver_destroy(driver);
}

TEST(of_overlapping_controls_only_the_first_that_listens_takes_a_press) {
    Row row = {.blocked = 1};
    Driver *driver = driver_create(draw_row, &row);
    driver_click(driver, (Point){10, 10});
    assert_memory_equal(row.clicks, ((int[]){0, 1, 0, 0}), sizeof row.clicks);
    driver_destroy(driver);
}

TEST(a_press_that_is_let_go_of_is_no_click) {
    Row row = {.spacing = 100};
    Driver *driver = driver_create(draw_row, &row);
    driver_press(driver, (Point){10, 10});
    ui_cancel_drag(&driver->ui);
    driver_release(driver, (Point){10, 10});
    assert_int_equal(row.clicks[0], 0);
    driver_destroy(driver);
}

TEST(a_tip_shows_from_0_7_s_to_5_s_and_wakes_the_window_for_both) {
    Row row = {.spacing = 100};
    Driver *driver = driver_create(draw_row, &row);
    driver_move(driver, (Point){110, 10});
    driver_wait(driver, 0.69);
    assert_string_equal(driver_text(driver).s, "");
    assert_near(driver->ui.wake, 0.7, 0);
    driver_wait(driver, 0.02);
    assert_string_equal(driver_text(driver).s, "second|");
    assert_near(driver->ui.wake, 5, 0);
    driver_wait(driver, 4.3);
    assert_string_equal(driver_text(driver).s, "");
    assert_near(driver->ui.wake, INFINITY, 0);
    driver_destroy(driver);
}

TEST(the_tip_belongs_to_the_keyboard_or_the_pointer_whichever_moved_last) {
    Row row = {.spacing = 100};
    Driver *driver = driver_create(draw_row, &row);
    driver_move(driver, (Point){210, 10});
    driver_key(driver, SDLK_TAB);
    driver_wait(driver, 1);
    assert_string_equal(driver_text(driver).s, "first|");
    driver_move(driver, (Point){211, 10});
    driver_wait(driver, 1);
    assert_string_equal(driver_text(driver).s, "third|");
    driver_destroy(driver);
}

static void draw_easing(Ui *ui, void *state) {
    double *value = state;
    *value = ui_ease(ui, *value, 10);
}

TEST(easing_asks_for_frames_until_it_lands_exactly) {
    double value = 0;
    Driver *driver = driver_create(draw_easing, &value);
    driver_wait(driver, 60); // a long rest counts as one slow frame
    assert_true(value > 0 && value < 9);
    for (int frame = 0; frame < 60 && value != 10; frame++) {
        assert_near(driver->ui.wake, driver->now, 0);
        driver_wait(driver, 1.0 / 60);
    }
    assert_near(value, 10, 0);
    assert_near(driver->ui.wake, INFINITY, 0);
    driver_destroy(driver);
}

static void count_release(void *memory) {
    int *const *releases = memory;
    (**releases)++;
}

TEST(memory_starts_zeroed_lasts_by_id_and_is_released_once) {
    Ui ui = {0};
    int releases = 0;
    int **memory = ui_memory(&ui, id_of(0), sizeof *memory, count_release);
    assert_null(*memory);
    *memory = &releases;
    assert_ptr_not_equal(ui_memory(&ui, id_of(1), sizeof *memory, NULL), memory);
    assert_ptr_equal(ui_memory(&ui, id_of(0), sizeof *memory, count_release), memory);
    ui_destroy(&ui);
    assert_int_equal(releases, 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(tab_goes_round_in_the_order_drawn_and_shift_tab_goes_back),
        cmocka_unit_test(tab_skips_what_is_disabled_and_stays_within_a_sheet),
        cmocka_unit_test(the_focus_has_a_ring_until_a_press_clears_it),
        cmocka_unit_test(of_overlapping_controls_only_the_first_that_listens_takes_a_press),
        cmocka_unit_test(a_press_that_is_let_go_of_is_no_click),
        cmocka_unit_test(a_tip_shows_from_0_7_s_to_5_s_and_wakes_the_window_for_both),
        cmocka_unit_test(the_tip_belongs_to_the_keyboard_or_the_pointer_whichever_moved_last),
        cmocka_unit_test(easing_asks_for_frames_until_it_lands_exactly),
        cmocka_unit_test(memory_starts_zeroed_lasts_by_id_and_is_released_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
