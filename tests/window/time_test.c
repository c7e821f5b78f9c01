// Playing, pausing, restarting and rewinding.
#include "support/check.h"
#include "support/table.h"
#include "window/rig.h"

#include <SDL_timer.h>
#include <stdlib.h>
#include <string.h>

// A lesson stops the window at a known time, however slow the machine is.
#define LESSON "twin = side\nfriction2 = 0.01\n[step 1]\npause_at = "
#define SMALL "--size=800x600"

static Outcome run_until(const Rig *rig, const char *scene, double t) {
    return cli_ok(&rig->desktop->sandbox,
                  ARGS("run", scene, "--duration", text_format("%.17g", t).s));
}

static double last_value(const Outcome *run, const char *column) {
    Table table = table_parse(run->out);
    const double value = table_number(&table, table.rows - 1, column);
    table_destroy(&table);
    return value;
}

static void await_stop(const Rig *rig, const Outcome *run) {
    rig_await_pose(rig, degrees(last_value(run, "theta1_rad")),
                   degrees(last_value(run, "theta2_rad")));
    desktop_await_paused(rig->desktop);
}

static void check_quits_at_the_end_of(Rig *rig, const Outcome *run) {
    Outcome outcome = desktop_quit(rig->desktop);
    static const char *const names[] = {"t_s", "theta1_rad", "theta2_rad"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        assert_near(cli_number(&outcome, names[i]), last_value(run, names[i]), 0);
    }
    sandbox_assert_text(&rig->desktop->sandbox, "shown.csv", run->out);
    outcome_destroy(&outcome);
}

TEST(the_first_screen_plays_the_twins_at_once_and_space_pauses) {
    Desktop *desktop = desktop_create();
    desktop_open(desktop, NULL);
    Pixels first = desktop_screenshot(desktop);
    AWAIT(desktop_differs(desktop, &first, (PixelBox){0, 100, 500, 300}));
    desktop_keys(desktop, ARGS("space"));
    desktop_await_paused(desktop);
    Pixels paused = desktop_screenshot(desktop);
    Outcome outcome = desktop_quit(desktop);
    assert_string_equal(outcome.err, "");
    assert_string_equal(cli_text(&outcome, "playing").s, "false");
    assert_true(cli_number(&outcome, "t_s") > 0 && cli_number(&outcome, "frames") > 1);
    assert_true(cli_number(&outcome, "frame_ms_p99") >= cli_number(&outcome, "frame_ms_p50"));
    assert_int_equal(desktop_scene(&outcome).twin, TWIN_SIDE);
    for (int joint = 1; joint <= 2; joint++) {
        const Spot bob = desktop_bob(&outcome, joint);
        assert_int_equal(pixels_count(&paused, pixels_around(bob.x, bob.y, 2), PIXEL_A, 48), 25);
    }
    pixels_destroy(&first);
    pixels_destroy(&paused);
    outcome_destroy(&outcome);
    desktop_destroy(desktop);
}

TEST(the_record_equals_run_at_any_speed) {
    static const char *const cases[][2] = {{"0.25", "0.2"}, {"1", "0.5"}, {"4", "2"}, {"16", "15"}};
    Rig rig = rig_create();
    for (int i = 0; i < COUNT_OF(cases); i++) {
        sandbox_write(&rig.desktop->sandbox, "a.ini", text_format(LESSON "%s", cases[i][1]).s);
        Outcome run = run_until(&rig, "a.ini", strtod(cases[i][1], NULL));
        rig_open(&rig, ARGS("a.ini", SMALL, "--record=shown.csv", "--speed", cases[i][0]));
        await_stop(&rig, &run);
        check_quits_at_the_end_of(&rig, &run);
        outcome_destroy(&run);
    }
    rig_destroy(&rig);
}

TEST(quitting_in_mid_swing_records_the_start_of_the_same_table) {
    Rig rig = rig_create();
    const Sandbox *sandbox = &rig.desktop->sandbox;
    Outcome window = subprocess_run(
        sandbox,
        (Launch){PENDULA,
                 ARGS(SMALL, "--speed=3", "--quit-after=0.6", "--record=shown.csv", "--stats"),
                 ARGS(rig.desktop->server.setting.s, NO_LEAK_CHECK)});
    assert_exit(&window, 0);
    const double t = cli_number(&window, "t_s");
    Outcome run = run_until(&rig, "twins", t + 1);
    char *shown = sandbox_read(sandbox, "shown.csv", NULL);
    assert_memory_equal(shown, run.out, strlen(shown));
    assert_near(last_value(&(Outcome){.out = shown}, "t_s"), t, 0.011);
    free(shown);
    outcome_destroy(&run);
    outcome_destroy(&window);
    rig_destroy(&rig);
}

TEST(a_restart_after_friction_equals_a_fresh_start) {
    Rig rig = rig_create();
    rig_open(&rig, ARGS("damped", "--twin=side", "--paused", "--size=1280x720", "--speed=4",
                        "--record=shown.csv"));
    char *fresh_table = sandbox_read(&rig.desktop->sandbox, "shown.csv", NULL);
    const Scene scene = desktop_scene(&rig.first);
    desktop_await_still(rig.desktop);
    Pixels fresh = desktop_screenshot(rig.desktop);
    desktop_keys(rig.desktop, ARGS("space"));
    rig_await_motion(&rig, scene.theta[0], scene.theta[1]);
    desktop_keys(rig.desktop, ARGS("space", "r", "c")); // C forgets the ghost of the first run
    AWAIT(!desktop_differs(rig.desktop, &fresh, pixels_whole(&fresh)));
    rig_quit_paused(&rig, 0, scene.theta[0], scene.theta[1]);
    sandbox_assert_text(&rig.desktop->sandbox, "shown.csv", fresh_table);
    free(fresh_table);
    pixels_destroy(&fresh);
    rig_destroy(&rig);
}

TEST(a_length_changed_in_mid_swing_keeps_the_angles_and_stops_rewinding) {
    Rig rig = rig_create();
    sandbox_write(&rig.desktop->sandbox, "a.ini", "theta1 = 60\ntheta2 = 90");
    Outcome run = run_until(&rig, "a.ini", 0.2);
    desktop_open(rig.desktop, ARGS(RIG_SCENE));
    desktop_type(rig.desktop, "..........l\n0.5\n,,,");
    Outcome outcome = desktop_quit(rig.desktop);
    assert_near(desktop_scene(&outcome).length[0], 0.5, 0);
    assert_near(cli_number(&outcome, "t_s"), 0.2, 1e-12);
    assert_near(cli_number(&outcome, "theta1_rad"), last_value(&run, "theta1_rad"), 0);
    assert_near(cli_number(&outcome, "theta2_rad"), last_value(&run, "theta2_rad"), 0);
    outcome_destroy(&outcome);
    outcome_destroy(&run);
    rig_destroy(&rig);
}

// The longest green stretch in the transport bar: the timeline's trusted part.
static PixelBox trusted_part(const Desktop *desktop) {
    Pixels pixels = desktop_screenshot(desktop);
    PixelBox longest = {0};
    for (int y = pixels.height - 50; y < pixels.height; y++) {
        for (int x = 0, length = 0; x < pixels.width; x++) {
            length = pixels_count(&pixels, pixels_around(x, y, 0), 0x58DDB0, 8) ? length + 1 : 0;
            if (length > longest.width) {
                longest = (PixelBox){x + 1 - length, y, length, 1};
            }
        }
    }
    pixels_destroy(&pixels);
    assert_true(longest.width > 20);
    return longest;
}

static void play_and_scrub_back(Rig *rig, const Outcome *run) {
    rig_open(rig, ARGS("a.ini", "--size=1280x720", "--speed=16", "--record=shown.csv"));
    await_stop(rig, run);
    const PixelBox bar = trusted_part(rig->desktop);
    desktop_drag(rig->desktop, (Spot){bar.x + bar.width, bar.y},
                 (Spot){bar.x + 0.3 * bar.width, bar.y}, MOUSE_LEFT);
    desktop_move(rig->desktop, (Spot){1, 1});
    desktop_await_still(rig->desktop);
}

TEST(scrubbing_shows_the_past_and_playing_on_repeats_the_same_bits) {
    Rig rig = rig_create();
    sandbox_write(&rig.desktop->sandbox, "a.ini", LESSON "12");
    Outcome whole = run_until(&rig, "a.ini", 12);
    play_and_scrub_back(&rig, &whole);
    Pixels pixels = desktop_screenshot(rig.desktop);
    Outcome rewound = desktop_quit(rig.desktop);
    assert_near(cli_number(&rewound, "t_s"), 3.6, 1);
    Outcome part = run_until(&rig, "a.ini", cli_number(&rewound, "t_s"));
    assert_near(cli_number(&rewound, "theta2_rad"), last_value(&part, "theta2_rad"), 0);
    const Spot bob = desktop_bob(&rewound, 2);
    assert_int_equal(pixels_count(&pixels, pixels_around(bob.x, bob.y, 1), PIXEL_A, 48), 9);

    play_and_scrub_back(&rig, &whole);
    desktop_keys(rig.desktop, ARGS("space"));
    await_stop(&rig, &whole);
    check_quits_at_the_end_of(&rig, &whole);
    pixels_destroy(&pixels);
    outcome_destroy(&rewound);
    outcome_destroy(&part);
    outcome_destroy(&whole);
    rig_destroy(&rig);
}

TEST(time_spent_suspended_is_not_made_up) {
    Desktop *desktop = desktop_create();
    desktop_open(desktop, ARGS(SMALL));
    desktop_suspend(desktop);
    SDL_Delay(1000);
    desktop_resume(desktop);
    desktop_sync(desktop);
    Outcome outcome = desktop_quit(desktop);
    // A slow machine can only widen this gap.
    assert_true(cli_number(&outcome, "t_s") < cli_number(&outcome, "wall_s") - 0.7);
    outcome_destroy(&outcome);
    desktop_destroy(desktop);
}

TEST(a_motion_that_blows_up_stops_and_records_no_nan) {
    Desktop *desktop = desktop_create();
    desktop_open(desktop, ARGS(SMALL, "--dt=0.1", "--m2=100", "--speed=16", "--record=shown.csv"));
    desktop_await_paused(desktop);
    Outcome outcome = desktop_quit(desktop);
    assert_true(isfinite(cli_number(&outcome, "theta1_rad") + cli_number(&outcome, "theta2_rad")));
    char *shown = sandbox_read(&desktop->sandbox, "shown.csv", NULL);
    assert_null(strstr(shown, ",,"));
    assert_null(strstr(shown, "nan"));
    free(shown);
    outcome_destroy(&outcome);
    desktop_destroy(desktop);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_first_screen_plays_the_twins_at_once_and_space_pauses),
        cmocka_unit_test(the_record_equals_run_at_any_speed),
        cmocka_unit_test(quitting_in_mid_swing_records_the_start_of_the_same_table),
        cmocka_unit_test(a_restart_after_friction_equals_a_fresh_start),
        cmocka_unit_test(a_length_changed_in_mid_swing_keeps_the_angles_and_stops_rewinding),
        cmocka_unit_test(scrubbing_shows_the_past_and_playing_on_repeats_the_same_bits),
        cmocka_unit_test(time_spent_suspended_is_not_made_up),
        cmocka_unit_test(a_motion_that_blows_up_stops_and_records_no_nan),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
