// Dragging a body, and stepping a slider, give the values that a user would expect.
#include "views/stage/drag_edit.h"

#include "support/check.h"
#include "views/common/slider_scale.h"

enum { UPPER, LOWER }; // the bodies

// The end of a pendulum whose upper rod is 1 m long. Angles are in degrees.
static Point bob_at(double theta1, double theta2, double l2) {
    return (Point){sin(radians(theta1)) + l2 * sin(radians(theta2)),
                   -cos(radians(theta1)) - l2 * cos(radians(theta2))};
}

TEST(a_drag_to_a_shown_angle_is_exactly_that_angle) {
    Scene scene = check_scene("format=1");
    drag_edit_turn(&scene, UPPER, bob_at(30.3, 0, 0), 1);
    assert_near(scene.theta[0], 30, 0);
    assert_near(scene.theta[1], 120, 0);
    drag_edit_turn(&scene, LOWER, bob_at(30, -47.28, 1.4), 0.1);
    assert_near(scene.theta[0], 30, 0);
    assert_near(scene.theta[1], -47.3, 0);
}

TEST(a_far_pull_turns_the_upper_rod_just_enough) {
    Scene scene = check_scene("theta1=0\ntheta2=0");
    const Point pointer = {1.9, 0.2};
    drag_edit_turn(&scene, LOWER, pointer, 0.1);
    assert_near(point_distance(bob_at(scene.theta[0], 0, 0), pointer), 1.5, 0.002);
    assert_true(scene.theta[0] > 0 && scene.theta[0] < 90);
    drag_edit_turn(&scene, LOWER, (Point){-9, 0}, 1);
    assert_near(scene.theta[0], -90, 0);
    assert_near(scene.theta[1], -90, 0);
}

TEST(a_drag_through_a_joint_keeps_the_angle) {
    Scene scene = check_scene("theta1=0\ntheta2=40");
    drag_edit_turn(&scene, UPPER, (Point){0, 0}, 1);
    drag_edit_turn(&scene, LOWER, (Point){0, -1}, 1);
    assert_near(scene.theta[0], 0, 0);
    assert_near(scene.theta[1], 40, 0);
}

TEST(a_throw_over_the_top_spins_the_short_way) {
    Scene scene = check_scene("theta1=-170");
    drag_edit_throw(&scene, UPPER, bob_at(170, 0, 0), 0.1);
    assert_near(scene.omega[0], 200, 0);
    assert_near(scene.omega[1], 0, 0);
}

TEST(a_held_twin_goes_to_the_pointer_and_the_scene_stays_a_nudge_away) {
    Scene scene = check_scene("theta1=0\ntheta2=0\ntwin=side\nnudge_in=theta2\nnudge=5");
    drag_edit_turn_role(&scene, ROLE_B, LOWER, bob_at(0, 40, 1), 1);
    assert_near(scene.theta[0], 0, 0);
    assert_near(scene.theta[1], 35, 0);
}

TEST(a_clapper_stops_at_its_limit_and_turns_with_its_bell) {
    Scene scene = check_scene("system=bell\ntheta1=0\ntheta2=0\nclapper_limit=20");
    drag_edit_turn(&scene, LOWER, bob_at(0, 70, 3), 1);
    assert_near(scene.theta[0], 0, 0);
    assert_near(scene.theta[1], 20, 0);
    drag_edit_turn(&scene, UPPER, bob_at(-50, 0, 0), 1);
    assert_near(scene.theta[0], -50, 0);
    assert_near(scene.theta[1], -30, 0);
}

TEST(a_stretch_measures_from_the_joint_in_whole_centimetres) {
    Scene scene = check_scene("theta1=90");
    const Pose pose = {.place = {{1, 0}}};
    drag_edit_stretch(&scene, LOWER, &pose, (Point){1, -1.372});
    assert_near(scene.length[0], 1, 0);
    assert_near(scene.length[1], 1.37, 0);
}

TEST(arrows_walk_every_slider_from_end_to_end_and_back) {
    for (Key key = 0; key < KEY_COUNT; key++) {
        const Slider slider = key_row(key)->slider;
        for (int direction = -1; direction <= 1 && slider.high > slider.low; direction += 2) {
            const double goal = direction > 0 ? slider.high : slider.has_zero ? 0 : slider.low;
            double value = slider_scale_value(slider, direction < 0, false);
            while (value != goal) {
                const double next = slider_scale_next(slider, value, direction, false);
                assert_true((next - value) * direction > 0);
                value = next;
            }
            assert_near(slider_scale_fraction(slider, value), direction > 0, 1e-12);
        }
    }
}

TEST(a_value_beyond_the_slider_does_not_jump_to_its_end) {
    const Slider length = key_row(KEY_L1)->slider;
    assert_near(slider_scale_next(length, 5, -1, false), 4.95, 0);
    assert_near(slider_scale_next(length, 5, 1, false), 5, 0);
    assert_near(slider_scale_next(key_row(KEY_G)->slider, 9.81, 1, true), 9.82, 0);
    assert_near(slider_scale_next(key_row(KEY_NUDGE)->slider, 0.001, -1, false), 0.0001, 0);
}

TEST(a_spring_is_pulled_to_the_pointer_and_thrown_along_itself) {
    Scene scene =
        check_scene("system=spring\nstretch_rate=1\ntwin=side\nnudge_in=stretch\nnudge=0.25");
    drag_edit_turn_role(&scene, ROLE_B, UPPER, (Point){1.503, 0}, 1);
    assert_near(scene.theta[0], 90, 0);
    assert_near(scene.stretch, 0.25, 0);
    assert_near(scene.stretch_rate, 0, 0);
    drag_edit_throw(&scene, UPPER, (Point){1.55, 0}, 0.1);
    assert_near(scene.omega[0], 0, 0);
    assert_near(scene.stretch_rate, -3, 0);
    drag_edit_turn(&scene, UPPER, (Point){0, 0}, 1);
    assert_near(scene.stretch, -0.99, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_drag_to_a_shown_angle_is_exactly_that_angle),
        cmocka_unit_test(a_far_pull_turns_the_upper_rod_just_enough),
        cmocka_unit_test(a_drag_through_a_joint_keeps_the_angle),
        cmocka_unit_test(a_throw_over_the_top_spins_the_short_way),
        cmocka_unit_test(a_held_twin_goes_to_the_pointer_and_the_scene_stays_a_nudge_away),
        cmocka_unit_test(a_clapper_stops_at_its_limit_and_turns_with_its_bell),
        cmocka_unit_test(a_stretch_measures_from_the_joint_in_whole_centimetres),
        cmocka_unit_test(arrows_walk_every_slider_from_end_to_end_and_back),
        cmocka_unit_test(a_value_beyond_the_slider_does_not_jump_to_its_end),
        cmocka_unit_test(a_spring_is_pulled_to_the_pointer_and_thrown_along_itself),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
