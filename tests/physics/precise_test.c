// The precise method: its digits, its values, its heat, and what it refuses.
#include "physics/methods/precise/precise.h"

#include "physics/reference_rows.h"
#include "physics/systems/simple.h"
#include "scene/precise_values.h"
#include "scene/scene_check.h"
#include "sim/run_between.h"

static Scene precise_scene(const char *keys) {
    return scene_with(text_format("method=precise %s", keys).s);
}

static State state_at(const char *keys, double t) {
    const Scene scene = precise_scene(keys);
    return run_until(&scene, t).now.motions[ROLE_A].state;
}

TEST(it_follows_256_bits_for_forty_seconds) {
    const Scene scene = precise_scene("");
    Table truth = table_reference("precise.csv");
    Run run = run_start(&scene, false);
    for (int row = 0; table_number(&truth, row, "t_s") <= 40; row++) {
        const double t = table_number(&truth, row, "t_s");
        const double tolerance = t <= 20 ? 1e-13 : (t <= 30 ? 1e-9 : 1e-4);
        run_to(&run, t);
        assert_near(motion_a(&run)->state.q[0], table_number(&truth, row, "theta1_rad"), tolerance);
        assert_near(motion_a(&run)->state.q[1], table_number(&truth, row, "theta2_rad"), tolerance);
    }
    assert_near(run.now.t, 40, 0);
    assert_near(run.now.energy_error, 0, 1e-13);
    table_destroy(&truth);
}

// By then, a value that had been rounded to a double would show.
TEST(every_value_enters_as_its_decimal) {
    Table truth = table_reference("precise-starts.csv");
    for (int row = 0; row < truth.rows; row++) {
        const State state =
            state_at(table_text(&truth, row, "scene"), table_number(&truth, row, "t_s"));
        assert_near(state.q[0], table_number(&truth, row, "theta1_rad"), 1e-11);
        assert_near(state.q[1], table_number(&truth, row, "theta2_rad"), 1e-11);
    }
    table_destroy(&truth);
}

TEST(a_decimal_has_32_digits) {
    static const struct {
        double value, low;
    } cases[] = {{0.1, -5.551115123125783e-18},
                 {-9.81, 4.973799150320701e-16},
                 {1e23, 8388608},
                 {1e-30, -8.333642060758599e-47},
                 {120, 0},
                 {0, 0}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const DoubleDouble decimal = precise_values_decimal(cases[i].value);
        assert_near((decimal.high - cases[i].value) + decimal.low, cases[i].low,
                    1e-31 * fabs(cases[i].value));
    }
}

TEST(general_bodies_follow_the_independent_derivation_and_keep_their_heat) {
    Table table = table_reference("bodies.csv");
    double most_heat = 0;
    for (int row = 0; row < table.rows; row++) {
        Scene scene = table_scene(&table, row);
        scene.method = METHOD_PRECISE;
        const Run run = run_until(&scene, table_number(&table, row, "t_s"));
        assert_near(motion_a(&run)->state.q[0], table_number(&table, row, "theta1_rad"), 1e-9);
        assert_near(motion_a(&run)->state.q[1], table_number(&table, row, "theta2_rad"), 1e-9);
        assert_near(run.now.energy_error, 0, 1e-13);
        most_heat = fmax(most_heat, motion_a(&run)->heat);
    }
    assert_true(most_heat > 1);
    table_destroy(&table);
}

// From rest and level, three of every four terms of the series are zero.
TEST(a_simple_pendulum_has_its_exact_period) {
    static const char *const starts[] = {"theta1=170 bodies=rods friction2=1 gyro=1", "theta1=90"};
    for (int i = 0; i < COUNT_OF(starts); i++) {
        const Scene scene = precise_scene(text_format("system=simple %s", starts[i]).s);
        const State start = scene_build_start(&scene);
        const Run run = run_until(&scene, 10);
        const double exact = simple_period(&run.pendulums[ROLE_A], &start);
        assert_near(motion_a(&run)->memory.timer.period, exact, 1e-12);
    }
}

TEST(a_damped_simple_pendulum_has_its_closed_form_and_comes_to_rest) {
    const char *keys = "system=simple theta1=1e-9 g=5 friction1=2 dt=0.1";
    const double t = 3;
    assert_near(state_at(keys, t).q[0] / radians(1e-9), exp(-t) * (cos(2 * t) + sin(2 * t) / 2),
                1e-15);
    assert_near(state_at(keys, 150).v[0], 0, 0);
}

TEST(an_exact_balance_stays_and_the_least_tilt_grows) {
    assert_near(state_at("theta1=180 theta2=-180 dt=0.1", 60).v[0], 0, 0);
    const State tilted = state_at("system=simple theta1=180 omega1=1e-90 g=4 friction1=0", 20);
    assert_near(tilted.v[0] / radians(1e-90) / cosh(40), 1, 1e-13);
}

TEST(the_step_of_the_scene_only_says_when_it_is_read) {
    const State fine = state_at("dt=0.001", 30);
    const State coarse = state_at("dt=0.1", 30);
    assert_near(two_link_separation(&fine, &coarse), 0, 1e-14);

    const Scene scene = precise_scene("dt=0.1");
    const Run run = run_until(&scene, 1);
    const Moment between = run_between_moment(&run, &run.now, 1.067);
    const State expected = state_at("dt=0.001", 1.067);
    assert_near(two_link_separation(&between.motions[ROLE_A].state, &expected), 0, 1e-13);
}

TEST(a_nudge_counts_though_a_double_would_drop_it) {
    const Scene scene = precise_scene("twin=side nudge=1e-20");
    const double exponent = 1.42; // 1/s, of this start
    assert_near(run_until(&scene, 36).now.parted, log(1e20) / exponent, 3.5);
}

TEST(a_nudged_twin_is_the_pendulum_with_the_sum_written_out) {
    static const char *const pairs[][2] = {
        {"nudge_in=theta2 nudge=0.001", "theta2=120.001"},
        {"bodies=rods l2=0.1 nudge_in=l2 nudge=0.7", "bodies=rods l2=0.8"}};
    for (int i = 0; i < COUNT_OF(pairs); i++) {
        const Scene twins =
            scene_with(text_format("dt=0.001 twin=side twin_method=precise %s", pairs[i][0]).s);
        const Run run = run_until(&twins, 20);
        const State alone = state_at(pairs[i][1], 20);
        assert_near(two_link_separation(&run.now.motions[ROLE_B].state, &alone), 0, 1e-10);
    }
}

TEST(a_change_in_mid_swing_loses_no_digits) {
    const Scene scene = precise_scene("");
    Run run = run_until(&scene, 1.234);
    run_change(&run, &scene);
    run_change(&run, &scene);
    run_to(&run, 30);
    const State unbroken = state_at("", 30);
    assert_near(two_link_separation(&motion_a(&run)->state, &unbroken), 0, 1e-8);
}

TEST(a_change_in_mid_swing_acts_from_its_moment) {
    Scene scene = precise_scene("dt=1e-4 twin=side nudge=0 twin_method=rk4 friction1=0.1");
    Run run = run_until(&scene, 1.2345);
    scene.mass[1] = 2;
    scene.friction2 = 0.2;
    run_change(&run, &scene);
    run_to(&run, 2.5);
    assert_near(run_separation(&run, &run.now), 0, 1e-9);
    assert_near(motion_a(&run)->heat, run.now.motions[ROLE_B].heat, 1e-9);
}

TEST(it_says_where_it_does_not_apply) {
    static const char *const cases[][2] = {{"drive_torque=1", "cannot follow a drive"},
                                           {"system=chain", "only a double or a simple"},
                                           {"system=spring", "only a double or a simple"},
                                           {"m1=0.001", "too quick for precise"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Scene scene = scene_with(text_format("twin=side %s", cases[i][0]).s);
        Key blamed = 0;
        Error error;
        scene.twin_method = (TwinMethod)(METHOD_PRECISE + 1);
        assert_false(scene_check(&scene, &blamed, &error));
        assert_int_equal(blamed, KEY_TWIN_METHOD);
        scene.method = METHOD_PRECISE;
        assert_false(scene_check(&scene, &blamed, &error));
        assert_int_equal(blamed, KEY_METHOD);
        assert_contains(error.message, cases[i][1]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_follows_256_bits_for_forty_seconds),
        cmocka_unit_test(every_value_enters_as_its_decimal),
        cmocka_unit_test(a_decimal_has_32_digits),
        cmocka_unit_test(general_bodies_follow_the_independent_derivation_and_keep_their_heat),
        cmocka_unit_test(a_simple_pendulum_has_its_exact_period),
        cmocka_unit_test(a_damped_simple_pendulum_has_its_closed_form_and_comes_to_rest),
        cmocka_unit_test(an_exact_balance_stays_and_the_least_tilt_grows),
        cmocka_unit_test(the_step_of_the_scene_only_says_when_it_is_read),
        cmocka_unit_test(a_nudge_counts_though_a_double_would_drop_it),
        cmocka_unit_test(a_nudged_twin_is_the_pendulum_with_the_sum_written_out),
        cmocka_unit_test(a_change_in_mid_swing_loses_no_digits),
        cmocka_unit_test(a_change_in_mid_swing_acts_from_its_moment),
        cmocka_unit_test(it_says_where_it_does_not_apply),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
