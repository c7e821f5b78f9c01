// The pointer on the stage.
#include "support/check.h"
#include "window/rig.h"

static Rig opened(const char *const *arguments) {
    Rig rig = rig_create();
    rig_open(&rig, arguments);
    rig_await_pose(&rig, 60, 90);
    return rig;
}

TEST(dragging_the_upper_bob_sets_a_whole_angle_and_no_spin) {
    Rig rig = opened(ARGS(RIG_SCENE, "--omega1=50"));
    desktop_drag(rig.desktop, rig_spot(&rig, 1, 60, 90), rig_spot(&rig, 1, 30, 90), MOUSE_LEFT);
    rig_await_pose(&rig, 30, 90);
    const Scene scene = rig_quit_paused(&rig, 0, 30, 90);
    assert_true(scene.omega[0] == 0 && scene.omega[1] == 0);
    rig_destroy(&rig);
}

TEST(dragging_the_lower_bob_leaves_the_upper_and_one_undo_takes_it_back) {
    Rig rig = opened(ARGS(RIG_SCENE));
    desktop_drag(rig.desktop, rig_spot(&rig, 2, 60, 90), rig_spot(&rig, 2, 60, -20), MOUSE_LEFT);
    rig_await_pose(&rig, 60, -20);
    desktop_keys(rig.desktop, ARGS("ctrl+z"));
    rig_await_pose(&rig, 60, 90);
    desktop_keys(rig.desktop, ARGS("ctrl+shift+z"));
    rig_await_pose(&rig, 60, -20);
    rig_quit_paused(&rig, 0, 60, -20);
    rig_destroy(&rig);
}

TEST(a_far_pull_lifts_both_rods_even_when_let_go_outside_the_window) {
    Rig rig = opened(ARGS(RIG_SCENE));
    const Spot outside = {-100, rig_place(&rig, 0, 0).y};
    desktop_drag(rig.desktop, rig_spot(&rig, 2, 60, 90), outside, MOUSE_LEFT);
    rig_await_pose(&rig, -90, -90);
    desktop_move(rig.desktop, rig_place(&rig, 0, -1)); // the drag has ended, so nothing follows
    rig_quit_paused(&rig, 0, -90, -90);
    rig_destroy(&rig);
}

TEST(shift_drags_in_tenths_of_a_degree) {
    Rig rig = opened(ARGS(RIG_SCENE));
    desktop_xdotool(rig.desktop, ARGS("keydown", "shift"));
    const Spot far = rig_place(&rig, 1.9 * sin(radians(30.5)), -1.9 * cos(radians(30.5)));
    desktop_drag(rig.desktop, rig_spot(&rig, 1, 60, 90), far, MOUSE_LEFT);
    desktop_xdotool(rig.desktop, ARGS("keyup", "shift"));
    const double angle = desktop_quit_scene(rig.desktop).theta[0];
    assert_near(angle, 30.5, 0.35);
    assert_near(angle, round(10 * angle) / 10, 0);
    rig_destroy(&rig);
}

TEST(a_flick_throws_in_its_direction) {
    Rig rig = opened(ARGS(RIG_SCENE));
    desktop_press(rig.desktop, rig_spot(&rig, 2, 60, 90), MOUSE_LEFT);
    // Suspended meanwhile, the window reads the move and the release together, as a fast flick.
    desktop_suspend(rig.desktop);
    desktop_move(rig.desktop, rig_spot(&rig, 2, 60, 50));
    desktop_xdotool(rig.desktop, ARGS("mouseup", "1"));
    desktop_resume(rig.desktop);
    const Scene scene = rig_quit_paused(&rig, 0, 60, 50);
    assert_near(scene.omega[0], 0, 0);
    assert_true(scene.omega[1] <= -390); // 40° within 0.1 s
    rig_destroy(&rig);
}

TEST(dragging_the_twin_moves_both) {
    Rig rig = opened(ARGS(RIG_SCENE, "--twin=side"));
    // B's two bobs centre as far from its pivot as A's do from theirs.
    Pixels pixels = desktop_screenshot(rig.desktop);
    const Spot upper = rig_spot(&rig, 1, 60, 90);
    const Spot from = rig_spot(&rig, 2, 60, 90);
    const Spot to = rig_spot(&rig, 2, 60, 0);
    const double apart = pixels_centre(&pixels, PIXEL_B).x - (upper.x + from.x) / 2;
    desktop_drag(rig.desktop, (Spot){from.x + apart, from.y}, (Spot){to.x + apart, to.y},
                 MOUSE_LEFT);
    rig_await_pose(&rig, 60, 0);
    AWAIT(desktop_shows(rig.desktop, (Spot){to.x + apart, to.y}, PIXEL_B));
    const Scene scene = desktop_quit_scene(rig.desktop);
    assert_near(scene.theta[0], 60, 0);
    assert_near(scene.theta[1], 0, 1); // a degree is under two pixels here
    pixels_destroy(&pixels);
    rig_destroy(&rig);
}

TEST(escape_and_restart_end_a_drag_and_the_pivot_is_harmless) {
    static const char *const keys[] = {"Escape", "r"};
    Rig rig = opened(ARGS(RIG_SCENE));
    for (int i = 0; i < COUNT_OF(keys); i++) {
        desktop_press(rig.desktop, rig_spot(&rig, 1, 60, 90), MOUSE_LEFT);
        desktop_move(rig.desktop, rig_place(&rig, 0, 0));
        desktop_sync(rig.desktop);
        desktop_move(rig.desktop, rig_spot(&rig, 1, -120, 90));
        rig_await_pose(&rig, -120, 90);
        desktop_keys(rig.desktop, ARGS(keys[i]));
        rig_await_pose(&rig, 60, 90);
        desktop_move(rig.desktop, rig_spot(&rig, 1, 0, 90));
        desktop_release(rig.desktop, MOUSE_LEFT);
    }
    rig_quit_paused(&rig, 0, 60, 90);
    rig_destroy(&rig);
}

TEST(time_holds_during_a_drag_and_runs_on_after_it) {
    Rig rig = opened(ARGS(RIG_SCENE, "--g=0.0001"));
    desktop_keys(rig.desktop, ARGS("space"));
    desktop_press(rig.desktop, rig_spot(&rig, 1, 60, 90), MOUSE_LEFT);
    desktop_move(rig.desktop, rig_spot(&rig, 1, -30, 90));
    rig_await_pose(&rig, -30, 90);
    // The clock is on screen too, so a still window means that time stands.
    desktop_await_still(rig.desktop);
    desktop_release(rig.desktop, MOUSE_LEFT);
    Outcome outcome = desktop_quit(rig.desktop);
    assert_string_equal(cli_text(&outcome, "playing").s, "true");
    assert_near(desktop_scene(&outcome).theta[0], -30, 0);
    outcome_destroy(&outcome);
    rig_destroy(&rig);
}

TEST(a_right_drag_sets_a_length_and_the_wheel_a_mass) {
    Rig rig = opened(ARGS(RIG_SCENE));
    const Spot upper = rig_spot(&rig, 1, 60, 90);
    const Spot lower = rig_spot(&rig, 2, 60, 90);
    desktop_click(rig.desktop, upper, MOUSE_WHEEL_DOWN);
    desktop_click(rig.desktop, lower, MOUSE_WHEEL_UP);
    desktop_drag(rig.desktop, lower, (Spot){upper.x + 0.7 * (lower.x - upper.x), lower.y},
                 MOUSE_RIGHT);
    const Scene scene = rig_quit_paused(&rig, 0, 60, 90);
    assert_true(scene.mass[0] < 1 && scene.mass[1] > 1 && scene.length[0] == 1);
    assert_near(scene.length[1], 0.7, 0.015);
    rig_destroy(&rig);
}

TEST(after_a_resize_the_bobs_are_drawn_and_grabbed_at_the_new_scale) {
    Rig rig = rig_create();
    rig_open(&rig, ARGS(RIG_SCENE, "--size=1800x1100"));
    Outcome large = desktop_quit(rig.desktop);
    desktop_open(rig.desktop, ARGS(RIG_SCENE));
    desktop_resize(rig.desktop, 1800, 1100);
    rig_await_pose(&rig, 60, 90);
    desktop_drag(rig.desktop, rig_spot(&rig, 1, 60, 90), rig_spot(&rig, 1, -45, 90), MOUSE_LEFT);
    rig_await_pose(&rig, -45, 90);

    desktop_resize(rig.desktop, 800, 600);
    desktop_await_still(rig.desktop);
    Pixels pixels = desktop_screenshot(rig.desktop);
    Outcome small = desktop_quit(rig.desktop);
    assert_true(cli_number(&small, "px_per_m") < 0.7 * cli_number(&large, "px_per_m"));
    const Spot bob = desktop_bob(&small, 2);
    assert_int_equal(pixels_count(&pixels, pixels_around(bob.x, bob.y, 2), PIXEL_A, 48), 25);
    pixels_destroy(&pixels);
    outcome_destroy(&small);
    outcome_destroy(&large);
    rig_destroy(&rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(dragging_the_upper_bob_sets_a_whole_angle_and_no_spin),
        cmocka_unit_test(dragging_the_lower_bob_leaves_the_upper_and_one_undo_takes_it_back),
        cmocka_unit_test(a_far_pull_lifts_both_rods_even_when_let_go_outside_the_window),
        cmocka_unit_test(shift_drags_in_tenths_of_a_degree),
        cmocka_unit_test(a_flick_throws_in_its_direction),
        cmocka_unit_test(dragging_the_twin_moves_both),
        cmocka_unit_test(escape_and_restart_end_a_drag_and_the_pivot_is_harmless),
        cmocka_unit_test(time_holds_during_a_drag_and_runs_on_after_it),
        cmocka_unit_test(a_right_drag_sets_a_length_and_the_wheel_a_mass),
        cmocka_unit_test(after_a_resize_the_bobs_are_drawn_and_grabbed_at_the_new_scale),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
