#include "sim/run.h"

#include "scene/setup.h"
#include "support/check.h"
#include "support/table.h"

#include <string.h>

static Run run_for(const Scene *scene, double seconds) {
    Run run = run_start(scene, false);
    assert_true(run_advance(&run, run_tick_at(&run, seconds)));
    return run;
}

static State state_of(const Run *run) {
    return run->now.motions[ROLE_A].state;
}

static void check_reference(const char *file) {
    Table table = table_reference(file);
    for (int row = 0; row < table.rows; row++) {
        const Scene scene = table_scene(&table, row);
        const double t = table_number(&table, row, "t_s");
        const Run run = run_for(&scene, t);
        const double tolerance =
            strcmp(table_text(&table, row, "case"), "custom") == 0 && t == 5 ? 2e-5 : 1e-6;
        assert_near(state_of(&run).theta1, table_number(&table, row, "theta1_rad"), tolerance);
        assert_near(state_of(&run).theta2, table_number(&table, row, "theta2_rad"), tolerance);
        const Energy energy = run_sample(&run, &run.now).readings[ROLE_A].energy;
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
    const Run run = run_for(&scene, 0.25);
    assert_near(run_sample(&run, &run.now).readings[ROLE_A].energy.kinetic, 0.37563230349452903,
                1e-10);
}

// The angle error at 1 s from 120°, 120°, against points.csv.
static double error_at(Method method, double dt) {
    Scene scene = check_scene("format=1");
    scene.method = method;
    scene.dt = dt;
    const Run run = run_for(&scene, 1);
    return hypot(state_of(&run).theta1 + 0.29362356411905055,
                 state_of(&run).theta2 + 0.9374939476123771);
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
    const Run run = run_for(&scene, 60);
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
        assert_near(run_for(&scene, 60).now.energy_error, 0, 1e-5);
    }
}

TEST(hard_pendulums_get_a_smaller_step_and_keep_their_energy) {
    static const char *const scenes[] = {"l1=0.01\nl2=0.01", "m1=0.1\nm2=10", "m1=0.001",
                                         "omega1=7200\nomega2=-7200"};
    for (int i = 0; i < COUNT_OF(scenes); i++) {
        const Scene scene = check_scene(scenes[i]);
        const Run run = run_for(&scene, 2);
        assert_true(run.tick < 1e-3);
        assert_near(run.now.energy_error, 0, 1e-5);
    }
}

TEST(rest_weightlessness_and_balance_report_no_false_error) {
    static const char *const scenes[] = {"theta1=0\ntheta2=0", "theta1=360\ntheta2=-720", "g=0",
                                         "theta1=180\ntheta2=180", "theta1=1e-9\ntheta2=0"};
    for (int i = 0; i < COUNT_OF(scenes); i++) {
        const Scene scene = check_scene(scenes[i]);
        assert_near(run_for(&scene, 5).now.energy_error, 0, 1e-8);
    }
}

TEST(a_step_far_too_large_stops_at_the_last_sound_moment) {
    const Scene scene = check_scene("m1=0.001\ndt=0.1");
    Run run = run_start(&scene, true);
    assert_false(run_advance(&run, 10000));
    assert_true(isfinite(state_separation(state_of(&run), (State){0}) + run.now.energy_error));
    assert_near(run.now.t, (double)run.now.ticks * 0.1, 0);
}

TEST(every_build_gives_the_same_bits_after_a_chaotic_minute) {
    // Pinned: a change here changes how every saved demonstration ends.
    const Scene scene = check_scene("format=1");
    const Run run = run_for(&scene, 60);
    const State state = state_of(&run);
    uint64_t words[4];
    memcpy(words, &state, sizeof words);
    uint64_t hash = 0;
    for (int i = 0; i < COUNT_OF(words); i++) {
        hash = (hash ^ words[i]) * UINT64_C(0x100000001b3);
    }
    assert_int_equal(hash, UINT64_C(0xf6ba229a973d37c0));
}

TEST(a_twin_moves_as_it_would_alone_even_with_another_step) {
    const Scene scene = check_scene("twin=side\nnudge_in=m2\nnudge=20");
    const Scene alone = check_scene("m2=21");
    const Run both = run_for(&scene, 5);
    const Run single = run_for(&alone, 5);
    assert_true(both.substeps[ROLE_B] > 1);
    assert_near(state_separation(both.now.motions[ROLE_B].state, state_of(&single)), 0, 0);
}

TEST(parting_is_the_first_step_at_one_degree) {
    const Scene scene = check_scene("twin=side");
    const double parted = run_for(&scene, 10).now.parted;
    assert_near(parted, 6.8, 0.05);
    const Run before = run_for(&scene, parted - 0.001);
    assert_false(state_parted(state_of(&before), before.now.motions[ROLE_B].state));
}

TEST(the_horizon_is_where_the_true_motion_is_lost) {
    const Scene scene = check_scene("format=1");
    Table truth = table_reference("chaotic-30s.csv");
    Run run = run_start(&scene, true);
    double lost = INFINITY;
    for (int row = 0; row < truth.rows; row++) {
        run_advance(&run, run_tick_at(&run, table_number(&truth, row, "t_s")));
        const State exact = {table_number(&truth, row, "theta1_rad"),
                             table_number(&truth, row, "theta2_rad")};
        lost = state_parted(state_of(&run), exact) ? fmin(lost, run.now.t) : lost;
    }
    assert_true(isfinite(lost));
    assert_near(run.now.horizon, lost, 1);
    table_destroy(&truth);
}

TEST(a_change_in_mid_swing_keeps_angles_and_spins) {
    Scene scene = check_scene("friction1=0.1");
    Run run = run_for(&scene, 2);
    const State before = state_of(&run);
    scene.l1 = 0.1;
    run_change(&run, &scene);
    assert_near(state_separation(state_of(&run), before), 0, 0);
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
        cmocka_unit_test(a_step_far_too_large_stops_at_the_last_sound_moment),
        cmocka_unit_test(every_build_gives_the_same_bits_after_a_chaotic_minute),
        cmocka_unit_test(a_twin_moves_as_it_would_alone_even_with_another_step),
        cmocka_unit_test(parting_is_the_first_step_at_one_degree),
        cmocka_unit_test(the_horizon_is_where_the_true_motion_is_lost),
        cmocka_unit_test(a_change_in_mid_swing_keeps_angles_and_spins),
        cmocka_unit_test(rows_fall_on_the_steps_nearest_each_multiple),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
