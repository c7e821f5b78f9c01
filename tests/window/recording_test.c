// A film and a table in the real window.
#include "support/apparatus.h"
#include "support/check.h"
#include "support/desktop.h"
#include "support/table.h"

#include <stdlib.h>

#define WINDOW "--size=1280x720"

// Both curves in the upper chart, where there was the film or a card with words.
static bool shows_race(Desktop *desktop) {
    subprocess_assert_running(&desktop->program);
    Pixels screen = desktop_screenshot(desktop);
    const PixelBox chart = {620, 90, 360, 130};
    const int model = pixels_count(&screen, chart, PIXEL_A, 40);
    const int measured = pixels_count(&screen, chart, PIXEL_B, 40);
    const int dark = pixels_count(&screen, chart, PIXEL_BACKGROUND, 24);
    pixels_destroy(&screen);
    return model > 20 && measured > 20 && dark > chart.width * chart.height / 2;
}

// Once the film's first frame is there, no one colour fills much of the middle of its card. Until
// then one does, whatever words or edges lie on it.
static bool shows_film(const Desktop *desktop) {
    enum { SIDE = 100, SPACING = 11 };
    Pixels screen = desktop_screenshot(desktop);
    const PixelBox box = {200, 250, SIDE, SIDE};
    bool is_varied = true;
    for (int y = 0; y < SIDE; y += SPACING) {
        for (int x = 0; x < SIDE; x += SPACING) {
            const int alike =
                pixels_count(&screen, box, pixels_at(&screen, box.x + x, box.y + y), 0);
            is_varied = is_varied && alike < SIDE * SIDE / 3;
        }
    }
    pixels_destroy(&screen);
    return is_varied;
}

static Spot spot_on_film(const Outcome *outcome, Planar pixels) {
    const double scale = cli_number(outcome, "film_scale");
    return (Spot){cli_number(outcome, "film_x_px") + scale * pixels.x,
                  cli_number(outcome, "film_y_px") + scale * pixels.y};
}

// The statistics of a window that waits for the marks.
static Outcome find_film(Desktop *desktop) {
    desktop_open(desktop, ARGS("desk.mp4", WINDOW));
    AWAIT(shows_film(desktop));
    Outcome marking = desktop_quit(desktop);
    assert_string_equal(cli_text(&marking, "measurement").s, "marking");
    return marking;
}

static void click_joints(Desktop *desktop, const Outcome *marking) {
    const RecordedFrame first = apparatus_truth(0);
    for (int joint = 0; joint < MAX_JOINTS; joint++) {
        desktop_click(desktop, spot_on_film(marking, first.joints[joint]), MOUSE_LEFT);
    }
}

static void assert_racing(const Outcome *outcome) {
    assert_string_equal(cli_text(outcome, "measurement").s, "fitted");
    assert_string_equal(cli_text(outcome, "racing").s, "true");
    assert_near(cli_number(outcome, "fit_l1_m"), apparatus_length(), 0.02 * apparatus_length());
}

static void export_as(Desktop *desktop, const char *name) {
    desktop_keys(desktop, ARGS("ctrl+e"));
    desktop_type(desktop, text_format("%s\n", name).s);
    AWAIT(sandbox_has(&desktop->sandbox, text_format("Pendula/%s", name).s));
    desktop_sync(desktop);
}

TEST(three_clicks_take_a_dropped_film_to_the_race) {
    Desktop *desktop = desktop_create();
    apparatus_write_film(&desktop->sandbox, "desk.mp4");
    Outcome marking = find_film(desktop);

    desktop_open(desktop, ARGS("--paused", WINDOW));
    desktop_drop(desktop, "desk.mp4");
    AWAIT(shows_film(desktop));
    click_joints(desktop, &marking);
    AWAIT(shows_race(desktop));
    desktop_await_paused(desktop);
    desktop_keys(desktop, ARGS("ctrl+s"));
    desktop_type(desktop, "lab\n");
    Outcome raced = desktop_quit(desktop);
    assert_racing(&raced);
    assert_near(cli_number(&raced, "race_t_s"), 5, 0.02);

    desktop_open(desktop, ARGS("Pendula/lab.ini", WINDOW));
    AWAIT(shows_race(desktop));
    Outcome reopened = desktop_quit(desktop);
    assert_racing(&reopened);
    assert_near(cli_number(&reopened, "fit_l1_m"), cli_number(&raced, "fit_l1_m"), 0);
    outcome_destroy(&reopened);
    outcome_destroy(&raced);
    outcome_destroy(&marking);
    desktop_destroy(desktop);
}

TEST(cancelled_tracking_leaves_the_scene_as_it_was) {
    Desktop *desktop = desktop_create();
    apparatus_write_film(&desktop->sandbox, "desk.mp4");
    Outcome marking = find_film(desktop);
    desktop_open(desktop, ARGS("--paused", "--m2=3", WINDOW));
    desktop_drop(desktop, "desk.mp4");
    AWAIT(shows_film(desktop));
    // The window reads the key together with the clicks, before the film can have been tracked.
    desktop_suspend(desktop);
    click_joints(desktop, &marking);
    desktop_keys(desktop, ARGS("Escape"));
    desktop_resume(desktop);
    Outcome outcome = desktop_quit(desktop);
    const Scene scene = desktop_scene(&outcome);
    assert_string_equal(cli_text(&outcome, "measurement").s, "cancelled");
    assert_near(scene.mass[1], 3, 0);
    assert_string_equal(scene.recording.file, "");
    outcome_destroy(&outcome);
    outcome_destroy(&marking);
    desktop_destroy(desktop);
}

TEST(a_dropped_table_is_released_anew_and_exported) {
    Desktop *desktop = desktop_create();
    apparatus_write_table(&desktop->sandbox, "desk.csv", true);
    desktop_open(desktop, ARGS("--paused", WINDOW));
    desktop_drop(desktop, "desk.csv");
    AWAIT(shows_race(desktop));
    desktop_await_paused(desktop);
    desktop_type(desktop, ",,,,,,,,,,,,h");
    desktop_await_paused(desktop);
    export_as(desktop, "race.csv");
    export_as(desktop, "race.png");
    export_as(desktop, "race.mp4");
    Outcome outcome = desktop_quit(desktop);
    assert_racing(&outcome);

    char *text = sandbox_read(&desktop->sandbox, "Pendula/race.csv", NULL);
    Table table = table_parse(text);
    const int released = table.rows - 13;
    assert_near(desktop_scene(&outcome).recording.release, table_number(&table, released, "t_s"),
                1e-9);
    assert_true(isnan(table_number(&table, released - 1, "difference1_rad")));
    assert_near(table_number(&table, table.rows - 1, "difference2_rad"), 0, radians(2));
    table_destroy(&table);
    free(text);
    outcome_destroy(&outcome);
    desktop_destroy(desktop);
}

TEST(a_question_is_answered_in_the_window) {
    Desktop *desktop = desktop_create();
    apparatus_write_table(&desktop->sandbox, "untimed.csv", false);
    desktop_open(desktop, ARGS("untimed.csv", WINDOW));
    desktop_await_still(desktop);
    // The field is the lowest sunken box in the card, and reaches furthest right.
    Pixels screen = desktop_screenshot(desktop);
    const PixelBox boxes = pixels_bounds(&screen, (PixelBox){40, 100, 900, 500}, PIXEL_BACKGROUND);
    pixels_destroy(&screen);
    desktop_click(desktop, (Spot){boxes.x + boxes.width - 20, boxes.y + boxes.height - 12},
                  MOUSE_LEFT);
    desktop_type(desktop, "60\n");
    AWAIT(shows_race(desktop));
    Outcome outcome = desktop_quit(desktop);
    assert_racing(&outcome);
    assert_near(desktop_scene(&outcome).recording.fps, 60, 0);
    outcome_destroy(&outcome);
    desktop_destroy(desktop);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(three_clicks_take_a_dropped_film_to_the_race),
        cmocka_unit_test(cancelled_tracking_leaves_the_scene_as_it_was),
        cmocka_unit_test(a_dropped_table_is_released_anew_and_exported),
        cmocka_unit_test(a_question_is_answered_in_the_window),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
