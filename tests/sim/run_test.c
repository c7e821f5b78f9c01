// A run: its accuracy, its energy and its twin.
#include "sim/run.h"

#include "physics/fixture.h"
#include "physics/oscillator.h"
#include "support/table.h"

#include <string.h>

static void check_reference(const char *file) {
    Table table = table_reference(file);
    for (int row = 0; row < table.rows; row++) {
        const Scene scene = table_scene(&table, row);
        const double t = table_number(&table, row, "t_s");
        const Run run = run_until(&scene, t);
        const double tolerance =
            strcmp(table_text(&table, row, "case"), "custom") == 0 && t == 5 ? 2e-5 : 1e-6;
        assert_near(motion_a(&run)->state.q[0], table_number(&table, row, "theta1_rad"), tolerance);
        assert_near(motion_a(&run)->state.q[1], table_number(&table, row, "theta2_rad"), tolerance);
        const Energy energy = readings_now(&run, ROLE_A).energy;
        const double scale = 10 * tolerance * run.energy_scale;
        assert_near(energy.kinetic, table_number(&table, row, "kinetic_J"), scale);
        assert_near(energy.potential, table_number(&table, row, "potential_J"), scale);
        assert_near(run.now.energy_error, 0, 1e-6);
    }
    table_destroy(&table);
}

TEST(point_masses_follow_the_independent_derivation) {
    check_reference("points.csv");
}

TEST(friction_rods_and_gyro_follow_the_independent_derivation) {
    check_reference("bodies.csv");
}

TEST(ten_steps_give_the_figure_of_myphysicslab) {
    // From its DoublePendulumTest.ts. The exact motion differs by 5e-7, so this pins the method.
    const Scene scene = check_scene("l1=1.2\nl2=0.9\nm2=1.2\ng=5\ntheta1=22.5\ntheta2=0\ndt=0.025");
    const Run run = run_until(&scene, 0.25);
    assert_near(readings_now(&run, ROLE_A).energy.kinetic, 0.37563230349452903, 1e-10);
}

// The angle error at 1 s from 120°, 120°, against points.csv.
static double error_at(Method method, double dt) {
    Scene scene = check_scene("format=1");
    scene.method = method;
    scene.dt = dt;
    const Run run = run_until(&scene, 1);
    return hypot(motion_a(&run)->state.q[0] + 0.29362356411905055,
                 motion_a(&run)->state.q[1] + 0.9374939476123771);
}

TEST(halving_the_step_cuts_the_error_sixteen_times) {
    assert_near(error_at(METHOD_RK4, 0.002) / error_at(METHOD_RK4, 0.001), 16, 1.5);
    assert_near(error_at(METHOD_HALF_STEP, 0.002), error_at(METHOD_RK4, 0.001), 0);
}

TEST(euler_is_of_first_order) {
    assert_near(error_at(METHOD_EULER, 2e-4) / error_at(METHOD_EULER, 1e-4), 2, 0.1);
}

TEST(the_defaults_keep_their_energy_for_a_minute) {
    const Scene scene = check_scene("format=1");
    const Run run = run_until(&scene, 60);
    assert_true(run.now.energy_error > 0);
    assert_near(run.now.energy_error, 0, 1e-8);
}

// A third of the draws land on an end of the slider, where the step rule is tested hardest.
static void randomize(Scene *scene, Key key, uint64_t *seed) {
    const Slider slider = key_row(key)->slider;
    key_set(scene, key,
            lerp(slider.low, slider.high, clamp(check_random(seed, -0.25, 1.25), 0, 1)));
}

TEST(random_slider_scenes_keep_their_energy_for_a_minute) {
    static const Key keys[] = {KEY_M1,     KEY_M2,     KEY_L1,     KEY_L2,    KEY_G,
                               KEY_THETA1, KEY_THETA2, KEY_OMEGA1, KEY_OMEGA2};
    uint64_t seed = 1;
    for (int i = 0; i < 16; i++) {
        Scene scene = check_scene("format=1");
        for (int k = 0; k < COUNT_OF(keys); k++) {
            randomize(&scene, keys[k], &seed);
        }
        assert_near(run_until(&scene, 60).now.energy_error, 0, 1e-5);
    }
}

TEST(hard_pendulums_get_a_smaller_step_and_keep_their_energy) {
    static const char *const scenes[] = {"l1=0.01\nl2=0.01", "m1=0.1\nm2=10", "m1=0.001",
                                         "omega1=7200\nomega2=-7200"};
    for (int i = 0; i < COUNT_OF(scenes); i++) {
        const Scene scene = check_scene(scenes[i]);
        const Run run = run_until(&scene, 2);
        assert_true(run.tick < 1e-3);
        assert_near(run.now.energy_error, 0, 1e-5);
    }
}

TEST(rest_weightlessness_and_balance_report_no_false_error) {
    static const char *const scenes[] = {"theta1=0\ntheta2=0", "theta1=360\ntheta2=-720", "g=0",
                                         "theta1=180\ntheta2=180", "theta1=1e-9\ntheta2=0"};
    for (int i = 0; i < COUNT_OF(scenes); i++) {
        const Scene scene = check_scene(scenes[i]);
        assert_near(run_until(&scene, 5).now.energy_error, 0, 1e-8);
    }
}

TEST(a_step_far_too_large_stops_at_the_last_good_moment) {
    const Scene scene = check_scene("m1=0.001\ndt=0.1");
    Run run = run_start(&scene, true);
    assert_false(run_advance(&run, 10000));
    assert_true(
        isfinite(two_link_separation(&motion_a(&run)->state, &(State){0}) + run.now.energy_error));
    assert_near(run.now.t, (double)run.now.ticks * 0.1, 0);
}

TEST(a_twin_moves_as_it_would_alone_even_with_another_step) {
    const Scene scene = check_scene("twin=side\nnudge_in=m2\nnudge=20");
    const Scene alone = check_scene("m2=21");
    const Run both = run_until(&scene, 5);
    const Run single = run_until(&alone, 5);
    assert_true(both.substeps[ROLE_B] > 1);
    assert_near(two_link_separation(&both.now.motions[ROLE_B].state, &motion_a(&single)->state), 0,
                0);
}

TEST(parting_is_the_first_step_at_one_degree) {
    const Scene scene = check_scene("twin=side");
    const double parted = run_until(&scene, 10).now.parted;
    assert_near(parted, 6.8, 0.05);
    const Run before = run_until(&scene, parted - 0.001);
    assert_false(state_parted(state_angles(2), &motion_a(&before)->state,
                              &before.now.motions[ROLE_B].state));
}

TEST(the_horizon_is_where_the_true_motion_is_lost) {
    const Scene scene = check_scene("format=1");
    Table truth = table_reference("chaotic-30s.csv");
    Run run = run_start(&scene, true);
    double lost = INFINITY;
    for (int row = 0; row < truth.rows; row++) {
        run_advance(&run, run_tick_at(&run, table_number(&truth, row, "t_s")));
        const State exact = {.q = {table_number(&truth, row, "theta1_rad"),
                                   table_number(&truth, row, "theta2_rad")}};
        if (state_parted(state_angles(2), &motion_a(&run)->state, &exact)) {
            lost = fmin(lost, run.now.t);
        }
    }
    assert_true(isfinite(lost));
    assert_near(run.now.horizon, lost, 1);
    table_destroy(&truth);
}

TEST(a_change_in_mid_swing_keeps_angles_and_spins) {
    Scene scene = check_scene("friction1=0.1");
    Run run = run_until(&scene, 2);
    const State before = motion_a(&run)->state;
    scene.length[0] = 0.1;
    run_change(&run, &scene);
    assert_near(two_link_separation(&motion_a(&run)->state, &before), 0, 0);
    assert_true(run_advance(&run, run_tick_at(&run, 4)));
    assert_near(run.now.t, 4, run.tick);
    assert_near(run.now.energy_error, 0, 1e-6);
}

TEST(rows_fall_on_the_steps_nearest_each_multiple) {
    const Scene scene = check_scene("dt=0.003");
    Run run = run_start(&scene, false);
    static const int64_t ticks[] = {3, 7, 10, 13, 17, 20};
    for (int i = 0; i < COUNT_OF(ticks); i++) {
        run_advance(&run, run_next_row(&run, 0.01));
        assert_int_equal(run.now.ticks, ticks[i]);
    }
}

TEST(a_driven_run_follows_its_closed_form_even_in_several_steps_a_tick) {
    const Pendulum pendulums[] = {oscillator_pendulum(0.002), oscillator_pendulum(0.0005)};
    const State starts[] = {oscillator_start(), oscillator_start()};
    Run run = run_start_with(pendulums, starts, 2, true);
    run_to(&run, 10);
    assert_int_equal(run.substeps[ROLE_B], 4);
    assert_int_equal(run.substeps[ROLE_CHECK], 2);
    const State exact = oscillator_exact(&pendulums[0], &starts[0], 10);
    for (Role role = 0; role < ROLE_COUNT; role++) {
        const State *state = &run.now.motions[role].state;
        assert_near(state_separation(pendulums[0].coordinates, state, &exact), 0, 1e-8);
    }
    assert_true(isinf(run.now.parted) && isinf(run.now.horizon));
}

TEST(kinetic_plus_potential_plus_heat_minus_work_stays_the_same) {
    const Pendulum pendulum = oscillator_pendulum(0.001);
    const State start = oscillator_start();
    const Energy before = pendulum_start_energy(&pendulum, &start);
    Run run = run_start_with(&pendulum, &start, 1, false);
    run_to(&run, 20);
    const Energy after = readings_now(&run, ROLE_A).energy;
    const Motion *motion = motion_a(&run);
    assert_true(motion->heat > 0.1 && fabs(motion->work) > 0.1);
    assert_near(after.kinetic + after.potential + motion->heat - motion->work,
                before.kinetic + before.potential, 1e-9);
    assert_near(run.now.energy_error, 0, 1e-10);
}

TEST(twins_a_whole_turn_apart_have_parted_only_in_a_length) {
    const Pendulum pendulums[] = {oscillator_pendulum(0.001), oscillator_pendulum(0.001)};
    for (int i = 0; i < OSCILLATOR_COORDINATES; i++) {
        State starts[] = {oscillator_start(), oscillator_start()};
        starts[ROLE_B].q[i] += 2 * PI;
        const Run run = run_start_with(pendulums, starts, 2, false);
        const bool is_length = i == OSCILLATOR_LENGTH;
        assert_near(run_separation(&run, &run.now), is_length ? 2 * PI : 0, 1e-14);
        assert_near(run.now.parted, is_length ? 0 : INFINITY, 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(point_masses_follow_the_independent_derivation),
        cmocka_unit_test(friction_rods_and_gyro_follow_the_independent_derivation),
        cmocka_unit_test(ten_steps_give_the_figure_of_myphysicslab),
        cmocka_unit_test(halving_the_step_cuts_the_error_sixteen_times),
        cmocka_unit_test(euler_is_of_first_order),
        cmocka_unit_test(the_defaults_keep_their_energy_for_a_minute),
        cmocka_unit_test(random_slider_scenes_keep_their_energy_for_a_minute),
        cmocka_unit_test(hard_pendulums_get_a_smaller_step_and_keep_their_energy),
        cmocka_unit_test(rest_weightlessness_and_balance_report_no_false_error),
        cmocka_unit_test(a_step_far_too_large_stops_at_the_last_good_moment),
        cmocka_unit_test(a_twin_moves_as_it_would_alone_even_with_another_step),
        cmocka_unit_test(parting_is_the_first_step_at_one_degree),
        cmocka_unit_test(the_horizon_is_where_the_true_motion_is_lost),
        cmocka_unit_test(a_change_in_mid_swing_keeps_angles_and_spins),
        cmocka_unit_test(rows_fall_on_the_steps_nearest_each_multiple),
        cmocka_unit_test(a_driven_run_follows_its_closed_form_even_in_several_steps_a_tick),
        cmocka_unit_test(kinetic_plus_potential_plus_heat_minus_work_stays_the_same),
        cmocka_unit_test(twins_a_whole_turn_apart_have_parted_only_in_a_length),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
