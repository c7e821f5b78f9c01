// Fingers on the widgets: taps, holds, sliders and scrolling. See also app/touch_test.c.
#include "support/check.h"
#include "ui/driver.h"
#include "ui/menu.h"

// A list 1000 high in a view of 300, with a button and a slider in it, and a menu beside it.
static const Rect view = {0, 0, 200, 300};
static const Point on_button = {100, 165};
static const Point on_slider = {100, 210}; // its middle
static const Point on_nothing = {300, 280};
static const Point on_menu = {300, 15};

typedef struct {
    Driver *driver;
    int clicks;
    double fraction;
    double offset; // of the list
    int picked;
    const char *tip;
} Form;

static void draw_form(Ui *ui, void *state) {
    Form *form = state;
    const UiId id = ui_id("list", 0);
    Rect rest = ui_scroll_begin(ui, id, view);
    form->offset = -rest.y;
    if (ui_button(ui, ui_id("button", 0), (Rect){20, rest.y + 150, 160, 30},
                  (ButtonSpec){.tip = form->tip})) {
        form->clicks++;
    }
    ui_track(ui, ui_id("slider", 0), (Rect){20, rest.y + 200, 160, 20}, &form->fraction,
             ui->theme->a);
    rect_cut_top(&rest, 1000);
    ui_scroll_end(ui, id, view, rest);

    const Choices choices = {.labels = {"one", "two", "three"}, .count = 3};
    const int picked =
        ui_menu(ui, ui_id("menu", 0), (Rect){250, 0, 100, 30}, LOOK_FILLED, NULL, &choices);
    if (picked >= 0) {
        form->picked = picked;
    }
}

static int open_form(void **fixture) {
    Form *form = test_calloc(1, sizeof *form);
    form->tip = "Restart  (R)";
    form->driver = driver_create(draw_form, form);
    *fixture = form;
    return 0;
}

static int close_form(void **fixture) {
    Form *form = *fixture;
    driver_destroy(form->driver);
    test_free(form);
    return 0;
}

static void down(Form *form, int finger, Point at) {
    driver_finger(form->driver, SDL_FINGERDOWN, finger, at);
}

static void move(Form *form, int finger, Point to, double seconds) {
    form->driver->now += seconds;
    driver_finger(form->driver, SDL_FINGERMOTION, finger, to);
}

static void up(Form *form, int finger, Point at) {
    driver_finger(form->driver, SDL_FINGERUP, finger, at);
}

static void tap(Form *form, int finger, Point at) {
    down(form, finger, at);
    up(form, finger, at);
}

// It comes to rest before it lifts.
static void drag(Form *form, Point from, Point to) {
    down(form, 1, from);
    move(form, 1, to, 0.1);
    driver_wait(form->driver, 0.2);
    up(form, 1, to);
}

// 100 up in 0.1 s.
static void flick(Form *form) {
    down(form, 1, (Point){100, 280});
    move(form, 1, (Point){100, 230}, 0.05);
    move(form, 1, (Point){100, 180}, 0.05);
    up(form, 1, (Point){100, 180});
}

TEST(a_tap_clicks_once_though_it_slips_and_sdl_repeats_it_as_a_mouse) {
    Form *form = *fixture;
    SDL_Event echo = {.button = {SDL_MOUSEBUTTONDOWN, .which = SDL_TOUCH_MOUSEID,
                                 .button = SDL_BUTTON_LEFT, .x = 100, .y = 165}};
    driver_send(form->driver, echo);
    down(form, 1, on_button);
    move(form, 1, point_moved(on_button, 3, 5), 0.1);
    echo.type = SDL_MOUSEBUTTONUP;
    driver_send(form->driver, echo);
    up(form, 1, point_moved(on_button, 3, 5));
    assert_int_equal(form->clicks, 1);
    assert_near(form->offset, 0, 0);
}

TEST(a_hold_shows_the_tip_without_its_keys_and_neither_clicks_nor_leaves_a_trace) {
    Form *form = *fixture;
    const size_t plain = form->driver->canvas.shape_count;
    down(form, 1, on_button);
    driver_wait(form->driver, 0.4);
    assert_string_equal(driver_text(form->driver).s, "one|");
    driver_wait(form->driver, 0.2);
    assert_string_equal(driver_text(form->driver).s, "one|Restart|");
    const Canvas *canvas = &form->driver->canvas;
    assert_true(canvas->shapes[canvas->shape_count - 1].text.ink.y < on_button.y - 30);

    up(form, 1, on_button);
    driver_wait(form->driver, 1);
    assert_int_equal(form->clicks, 0);
    assert_int_equal(canvas->shape_count, plain);
    assert_false(ui_hovers(&form->driver->ui, view));

    driver_move(form->driver, on_button);
    driver_wait(form->driver, 1);
    assert_string_equal(driver_text(form->driver).s, "one|Restart  (R)|");
}

TEST(a_tip_wider_than_the_screen_is_broken_into_lines) {
    Form *form = *fixture;
    form->tip =
        "A tip that goes on for far longer than a telephone held upright is wide, to its end";
    down(form, 1, on_button);
    driver_wait(form->driver, 1);
    assert_contains(driver_text(form->driver).s, "end|");
    const Canvas *canvas = &form->driver->canvas;
    for (size_t i = 0; i < canvas->shape_count; i++) {
        const Rect ink = canvas->shapes[i].text.ink;
        assert_true(canvas->shapes[i].kind != SHAPE_TEXT || (ink.x >= 0 && ink.x + ink.w <= 400));
    }
}

TEST(a_slider_follows_a_finger_that_sets_off_along_it_or_taps_it) {
    Form *form = *fixture;
    down(form, 1, on_slider);
    assert_near(form->fraction, 0, 0);
    move(form, 1, point_moved(on_slider, 20, 0), 0.1);
    move(form, 1, point_moved(on_slider, 40, -90), 0.1);
    up(form, 1, point_moved(on_slider, 40, -90));
    assert_near(form->fraction, 0.75, 1e-6);
    assert_near(form->offset, 0, 0);

    tap(form, 1, point_moved(on_slider, -40, 13)); // just below the track
    assert_near(form->fraction, 0.25, 1e-6);
}

TEST(a_vertical_drag_on_a_slider_a_button_or_the_bar_scrolls_and_changes_nothing) {
    Form *form = *fixture;
    drag(form, on_slider, point_moved(on_slider, 10, -40));
    assert_near(form->offset, 40, 0);
    drag(form, point_moved(on_button, 0, -40), point_moved(on_button, 0, -52));
    assert_near(form->offset, 52, 0);
    drag(form, (Point){196, 280}, (Point){196, 250});
    driver_wait(form->driver, 5);
    assert_near(form->offset, 82, 0);
    assert_near(form->fraction, 0, 0);
    assert_int_equal(form->clicks, 0);
}

TEST(a_slanting_drag_on_a_button_scrolls_and_the_list_stops_at_its_top) {
    Form *form = *fixture;
    drag(form, on_button, point_moved(on_button, 30, -20));
    assert_near(form->offset, 20, 0);
    drag(form, (Point){100, 20}, (Point){100, 280});
    assert_near(form->offset, 0, 0);
    assert_int_equal(form->clicks, 0);
}

// At 1000 a second, and with a time constant of 0.33 s, it glides 330 further.
TEST(a_flick_glides_and_comes_to_rest) {
    Form *form = *fixture;
    flick(form);
    assert_near(form->offset, 100, 0);
    driver_wait(form->driver, 0.33);
    assert_near(form->offset, 100 + 330 * (1 - exp(-1)), 1);
    driver_wait(form->driver, 10);
    assert_near(form->offset, 430, 1);
    assert_true(isinf(form->driver->ui.wake));
}

TEST(a_touch_stops_a_glide_and_presses_nothing) {
    Form *form = *fixture;
    flick(form);
    driver_wait(form->driver, 0.02);
    const double offset = form->offset;
    tap(form, 1, point_moved(on_button, 0, -offset));
    driver_wait(form->driver, 5);
    assert_near(form->offset, offset, 0);
    assert_int_equal(form->clicks, 0);
    tap(form, 1, point_moved(on_button, 0, -offset));
    assert_int_equal(form->clicks, 1);
}

TEST(a_cancelled_touch_neither_clicks_nor_slides_nor_glides) {
    Form *form = *fixture;
    down(form, 1, on_button);
    driver_cancel_finger(form->driver, 1, on_button);
    down(form, 1, on_slider);
    driver_cancel_finger(form->driver, 1, on_slider);
    down(form, 1, on_button);
    driver_send(form->driver,
                (SDL_Event){.window = {SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}});
    up(form, 1, on_button);
    down(form, 1, (Point){100, 280});
    move(form, 1, (Point){100, 180}, 0.05);
    driver_cancel_finger(form->driver, 1, (Point){100, 180});
    driver_wait(form->driver, 5);
    assert_int_equal(form->clicks, 0);
    assert_near(form->fraction, 0, 0);
    assert_near(form->offset, 100, 0);
}

TEST(neither_more_fingers_than_are_kept_nor_a_moving_mouse_disturb_a_drag) {
    Form *form = *fixture;
    down(form, 1, on_slider);
    move(form, 1, point_moved(on_slider, 20, 0), 0.1);
    for (int finger = 2; finger < 2 * TOUCH_FINGERS; finger++) {
        down(form, finger, on_button);
    }
    move(form, 2, (Point){10, 10}, 0.1);
    up(form, 3, on_button);
    driver_move(form->driver, (Point){30, 210});
    assert_near(form->fraction, 0.625, 1e-6);
    up(form, 1, point_moved(on_slider, 40, 0));
    move(form, 2, (Point){30, 210}, 0.1);
    up(form, 4, on_button);
    assert_near(form->fraction, 0.75, 1e-6);
    assert_int_equal(form->clicks, 0);
}

TEST(a_palm_that_rests_on_nothing_leaves_the_other_fingers_free) {
    Form *form = *fixture;
    down(form, 7, on_nothing);
    tap(form, 1, on_button);
    tap(form, 2, on_button);
    assert_int_equal(form->clicks, 2);
}

TEST(a_finger_whose_lifting_is_never_reported_locks_nothing_out) {
    Form *form = *fixture;
    down(form, 1, on_slider);
    tap(form, 1, on_button);
    down(form, 1, on_slider);
    driver_click(form->driver, on_button);
    assert_int_equal(form->clicks, 2);
    assert_near(form->fraction, 0, 0);
}

TEST(a_finger_does_not_disturb_a_drag_of_the_mouse) {
    Form *form = *fixture;
    driver_press(form->driver, on_slider);
    tap(form, 1, on_button);
    driver_release(form->driver, point_moved(on_slider, 40, 0));
    assert_near(form->fraction, 0.75, 0);
    assert_int_equal(form->clicks, 0);
}

// The list starts at 38. With the mouse's rows of 27, it would end at 119.
TEST(a_menu_has_taller_rows_for_a_finger) {
    Form *form = *fixture;
    tap(form, 1, on_menu);
    tap(form, 1, (Point){300, 150});
    assert_int_equal(form->picked, 2);
}

#define FORM_TEST(name) cmocka_unit_test_setup_teardown(name, open_form, close_form)

int main(void) {
    const struct CMUnitTest tests[] = {
        FORM_TEST(a_tap_clicks_once_though_it_slips_and_sdl_repeats_it_as_a_mouse),
        FORM_TEST(a_hold_shows_the_tip_without_its_keys_and_neither_clicks_nor_leaves_a_trace),
        FORM_TEST(a_tip_wider_than_the_screen_is_broken_into_lines),
        FORM_TEST(a_slider_follows_a_finger_that_sets_off_along_it_or_taps_it),
        FORM_TEST(a_vertical_drag_on_a_slider_a_button_or_the_bar_scrolls_and_changes_nothing),
        FORM_TEST(a_slanting_drag_on_a_button_scrolls_and_the_list_stops_at_its_top),
        FORM_TEST(a_flick_glides_and_comes_to_rest),
        FORM_TEST(a_touch_stops_a_glide_and_presses_nothing),
        FORM_TEST(a_cancelled_touch_neither_clicks_nor_slides_nor_glides),
        FORM_TEST(neither_more_fingers_than_are_kept_nor_a_moving_mouse_disturb_a_drag),
        FORM_TEST(a_palm_that_rests_on_nothing_leaves_the_other_fingers_free),
        FORM_TEST(a_finger_whose_lifting_is_never_reported_locks_nothing_out),
        FORM_TEST(a_finger_does_not_disturb_a_drag_of_the_mouse),
        FORM_TEST(a_menu_has_taller_rows_for_a_finger),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
