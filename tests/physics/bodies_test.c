// Places and forces in chains of more than two bodies, against closed forms.
#include "physics/bodies.h"

#include "base/util.h"
#include "support/check.h"

// Three unlike bodies, of 9 kg and 3.5 m in all.
static const Bodies three = {.count = 3,
                             .body = {{.mass = 2, .length = 1, .centre = 0.5, .inertia = 0.1},
                                      {.mass = 3, .length = 2, .centre = 1.5},
                                      {.mass = 4, .length = 0.5, .centre = 0.25, .inertia = 0.2}},
                             .g = 10};

static void assert_planar(Planar actual, double x, double y) {
    assert_near(actual.x, x, 1e-14);
    assert_near(actual.y, y, 1e-14);
}

// As many point masses of 1 kg on rods of 1 m as there can be.
static Bodies longest_chain(void) {
    Bodies bodies = {.count = MAX_BODIES, .g = 10};
    for (int i = 0; i < MAX_BODIES; i++) {
        bodies.body[i] = (Body){.mass = 1, .length = 1, .centre = 1};
    }
    return bodies;
}

TEST(each_end_moves_with_all_the_bodies_before_it) {
    const State right_down_left = {.q = {PI / 2, 0, -PI / 2}, .v = {1, 2, 4}};
    Pose pose = {0};
    bodies_pose(&three, &right_down_left, &pose);
    assert_planar(pose.place[0], 1, 0);
    assert_planar(pose.place[1], 1, -2);
    assert_planar(pose.place[2], 0.5, -2);
    assert_planar(pose.velocity[0], 0, 1);
    assert_planar(pose.velocity[1], 4, 1);
    assert_planar(pose.velocity[2], 4, -1);
    assert_planar(pose.place[3], 0, 0);
}

TEST(the_longest_chain_bent_into_a_regular_polygon_ends_at_its_pivot) {
    const Bodies bodies = longest_chain();
    State state = {0};
    for (int i = 0; i < MAX_BODIES; i++) {
        state.q[i] = 2 * PI * i / MAX_BODIES;
        state.v[i] = 1;
    }
    Pose pose;
    bodies_pose(&bodies, &state, &pose);
    for (int i = 0; i < MAX_BODIES; i++) {
        const double chord = sin(PI * (i + 1) / MAX_BODIES) / sin(PI / MAX_BODIES);
        assert_near(hypot(pose.place[i].x, pose.place[i].y), chord, 1e-14);
        // With equal spins it turns as one body.
        assert_planar(pose.velocity[i], -pose.place[i].y, pose.place[i].x);
    }
}

TEST(each_joint_of_a_hanging_chain_bears_the_weight_below_it) {
    const Bodies bodies = longest_chain();
    const double accelerations[MAX_BODIES] = {0};
    double tensions[MAX_BODIES];
    bodies_tensions(&bodies, &(State){0}, accelerations, tensions);
    for (int i = 0; i < MAX_BODIES; i++) {
        assert_near(tensions[i], 10 * (MAX_BODIES - i), 1e-13);
    }
}

TEST(a_chain_that_turns_in_line_pulls_with_its_weight_and_its_whirl) {
    // Each body adds m (g cos θ + ω² r), with r at 0.5, 2.5 and 3.25 m. What speeds up the turn
    // acts across the line, and adds nothing.
    const State state = {.q = {PI / 3, PI / 3, PI / 3}, .v = {2, 2, 2}};
    const double accelerations[] = {7, 7, 7};
    double tensions[MAX_BODIES];
    bodies_tensions(&three, &state, accelerations, tensions);
    assert_near(tensions[2], 4 * (5 + 4 * 3.25), 1e-12);
    assert_near(tensions[1], 4 * (5 + 4 * 3.25) + 3 * (5 + 4 * 2.5), 1e-12);
    assert_near(tensions[0], 4 * (5 + 4 * 3.25) + 3 * (5 + 4 * 2.5) + 2 * (5 + 4 * 0.5), 1e-12);
}

TEST(a_rising_joint_adds_to_the_weight_of_all_that_hangs_from_it) {
    // The first body is level and its end rises at 3 m/s². The last body's centre speeds up to
    // the right at 0.25 × 8 m/s², for which the first must push.
    const State state = {.q = {PI / 2, 0, 0}};
    const double accelerations[] = {3, 0, 8};
    double tensions[MAX_BODIES];
    bodies_tensions(&three, &state, accelerations, tensions);
    assert_near(tensions[2], 4 * (10 + 3), 1e-12);
    assert_near(tensions[1], (3 + 4) * (10 + 3), 1e-12);
    assert_near(tensions[0], -4 * 0.25 * 8, 1e-12);
}

TEST(a_turn_lifts_its_own_centre_and_every_body_beyond_it) {
    // The force is −g sin θ × (its mass × its centre + the mass beyond it × its length).
    const double moments[] = {2 * 0.5 + 7 * 1, 3 * 1.5 + 4 * 2, 4 * 0.25};
    const State state = {.q = {0.4, -2, 1.1}};
    for (int i = 0; i < COUNT_OF(moments); i++) {
        assert_near(bodies_virtual_work(&three, 3, &state, i).force,
                    -10 * sin(state.q[i]) * moments[i], 1e-13);
    }
    const VirtualWork middle = bodies_virtual_work(&three, 3, &state, 1);
    assert_planar(middle.shift[0], 0, 0);
    assert_planar(middle.shift[1], 1.5 * cos(-2), 1.5 * sin(-2));
    assert_planar(middle.shift[2], 2 * cos(-2), 2 * sin(-2));
    assert_near(middle.work[0], 0, 0);
    assert_near(middle.work[1], -30 * 1.5 * sin(-2), 1e-13);
    assert_near(middle.work[2], -40 * 2 * sin(-2), 1e-13);
}

TEST(a_body_that_has_left_its_hinge_does_no_virtual_work) {
    const State state = {.q = {0.4, -2, 1.1}};
    assert_near(bodies_virtual_work(&three, 2, &state, 0).force, -10 * sin(0.4) * (2 * 0.5 + 3 * 1),
                1e-13);
    assert_near(bodies_virtual_work(&three, 2, &state, 2).force, 0, 0);
}

TEST(totals_and_the_reach_count_every_body) {
    assert_near(bodies_total_mass(&three), 9, 0);
    assert_near(bodies_total_length(&three), 3.5, 0);
    assert_near(bodies_reach(&three), 3.5, 0);
    Bodies overhanging = three;
    overhanging.body[1].centre = 4;
    assert_near(bodies_reach(&overhanging), 5, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_end_moves_with_all_the_bodies_before_it),
        cmocka_unit_test(the_longest_chain_bent_into_a_regular_polygon_ends_at_its_pivot),
        cmocka_unit_test(each_joint_of_a_hanging_chain_bears_the_weight_below_it),
        cmocka_unit_test(a_chain_that_turns_in_line_pulls_with_its_weight_and_its_whirl),
        cmocka_unit_test(a_rising_joint_adds_to_the_weight_of_all_that_hangs_from_it),
        cmocka_unit_test(a_turn_lifts_its_own_centre_and_every_body_beyond_it),
        cmocka_unit_test(a_body_that_has_left_its_hinge_does_no_virtual_work),
        cmocka_unit_test(totals_and_the_reach_count_every_body),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
