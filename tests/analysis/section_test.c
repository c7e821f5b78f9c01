#include "analysis/section.h"

#include "analysis/measure.h"
#include "scene/scene_build.h"
#include "sim/run.h"
#include "support/check.h"
#include "support/table.h"

TEST(crossings_match_the_independent_derivation) {
    Table truth = table_reference("poincare.csv");
    const double end = table_number(&truth, truth.rows - 1, "t_s") + 0.1;
    Results results =
        measure(&section_instrument, text_format("theta1=60\ntheta2=20\nduration=%g", end).s);
    assert_int_equal(results.series[0].count, truth.rows);
    for (int row = 0; row < truth.rows; row++) {
        const DataPoint point = results.series[0].points[row];
        assert_near(point.t, table_number(&truth, row, "t_s"), 1e-6);
        assert_near(point.values[SECTION_POSITION], table_number(&truth, row, "theta2_rad"), 1e-6);
        assert_near(point.values[SECTION_RATE], table_number(&truth, row, "omega2_rad_s"), 1e-6);
        assert_near(point.values[SECTION_MOMENTUM], table_number(&truth, row, "p2_Js"), 1e-6);
    }
    table_destroy(&truth);
    results_destroy(&results);
}

TEST(all_orbits_share_the_energy_and_stay_inside_its_boundary) {
    static const char *const scenes[] = {"theta1=0.001\ntheta2=0", "theta1=170\nomega1=200",
                                         "bodies=rods\ngyro=0.5\ntheta1=50",
                                         "c1=0.4\ni1=0.3\nc2=0.7\ni2=0.05\nm2=3"};
    for (int i = 0; i < COUNT_OF(scenes); i++) {
        Results results =
            measure(&section_instrument, text_format("orbits=8\nduration=20\n%s", scenes[i]).s);
        const EnergyShell shell = section_shell(&results.plan.scene);
        for (size_t orbit = 0; orbit < 8; orbit++) {
            const Scene own = section_scene(&results.plan.scene, orbit);
            assert_near(section_shell(&own).energy / shell.energy, 1, 1e-9);
            assert_true(orbit == 0 || own.theta[0] == 0);
            const DataSeries *series = &results.series[orbit];
            for (size_t at = 0; at < series->count; at++) {
                const double *values = series->points[at].values;
                assert_true(fabs(values[SECTION_MOMENTUM]) <=
                            1.000001 * section_limit(&shell, values[SECTION_POSITION]));
                assert_true(series->points[at].t > 0.01);
            }
        }
        assert_true(results.point_count > 24);
        results_destroy(&results);
    }
}

TEST(a_whirl_crosses_once_a_turn_and_never_over_the_top) {
    // Weightless and straight, it turns once a second.
    for (int start = -720; start <= 3960; start += 360) {
        Results results = measure(&section_instrument,
                                  text_format("g=0\norbits=1\nduration=3.5\ntheta1=%d\ntheta2=%d\n"
                                              "omega1=360\nomega2=360",
                                              start, start)
                                      .s);
        assert_int_equal(results.point_count, 3);
        assert_near(results.series[0].points[0].t, 1, 1e-9);
        results_destroy(&results);
    }
    Results backward = measure(&section_instrument, "g=0\norbits=1\nduration=3.5\ntheta1=0\n"
                                                    "theta2=0\nomega1=-360\nomega2=-360");
    assert_int_equal(backward.point_count, 0);
    results_destroy(&backward);
}

TEST(a_pendulum_at_rest_has_no_crossings) {
    static const char *const scenes[] = {"theta1=0\ntheta2=0", "theta1=360\ntheta2=360", "g=0"};
    for (int i = 0; i < COUNT_OF(scenes); i++) {
        Results results = measure(&section_instrument, scenes[i]);
        assert_int_equal(results.point_count, 0);
        results_destroy(&results);
    }
}

TEST(a_start_can_be_put_at_a_point_of_the_section_or_at_an_energy) {
    Scene scene = check_scene("bodies=rods");
    const EnergyShell shell = section_shell(&scene);
    assert_false(section_start_at(&scene, 1, 1.01 * section_limit(&shell, 1)));
    assert_true(section_start_at(&scene, 1, -0.5));
    const Motion start = {.state = scene_build_start(&scene)};
    assert_near(pendulum_read(&shell.pendulum, &start, 0).momenta[1], -0.5, 1e-12);
    assert_true(section_contains(&start.state));
    assert_near(section_shell(&scene).energy, shell.energy, 1e-12);
    assert_true(scene.theta[0] == 0 && scene.omega[0] > 0);
    for (int power = -3; power < 3; power++) {
        section_start_with(&scene, pow(10, power));
        assert_near(section_shell(&scene).energy / pow(10, power), 1, 1e-12);
    }
}

TEST(a_crossing_between_two_samples_is_the_one_that_the_instrument_finds) {
    Results results = measure(&section_instrument, "theta1=60\ntheta2=20\norbits=1\nduration=10");
    Run run = run_start(&results.plan.scene, false);
    size_t found = 0;
    while (run.now.ticks < run_tick_at(&run, 10)) {
        const Moment before = run.now;
        run_advance(&run, run_next_row(&run, RUN_SAMPLE_S));
        DataPoint crossing;
        if (section_crossing_between(&run.pendulums[ROLE_A], &before.motions[ROLE_A].state,
                                     before.t, &run.now.motions[ROLE_A].state, run.now.t,
                                     &crossing)) {
            assert_true(found < results.point_count);
            const DataPoint *exact = &results.series[0].points[found++];
            assert_near(crossing.t, exact->t, 1e-6);
            assert_near(crossing.values[SECTION_POSITION], exact->values[SECTION_POSITION], 1e-5);
            assert_near(crossing.values[SECTION_MOMENTUM], exact->values[SECTION_MOMENTUM], 1e-3);
        }
    }
    assert_true(found > 2);
    assert_int_equal(found, results.point_count);
    results_destroy(&results);
}

TEST(friction_and_too_many_points_are_refused) {
    assert_contains(measure_refusal(&section_instrument, "friction2=0.1").message, "friction2 = 0");
    assert_contains(measure_refusal(&section_instrument, "duration=1e8").message, "points");
}

TEST(a_step_far_too_large_is_reported_and_leaves_no_nan) {
    Results results = measure(&section_instrument, "dt=0.1\nm1=0.01\nduration=50");
    Error error;
    assert_false(results_check(&results, &error));
    for (size_t orbit = 0; orbit < results.plan.items; orbit++) {
        for (size_t at = 0; at < results.series[orbit].count; at++) {
            assert_true(isfinite(results.series[orbit].points[at].values[SECTION_MOMENTUM]));
        }
    }
    results_destroy(&results);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(crossings_match_the_independent_derivation),
        cmocka_unit_test(all_orbits_share_the_energy_and_stay_inside_its_boundary),
        cmocka_unit_test(a_whirl_crosses_once_a_turn_and_never_over_the_top),
        cmocka_unit_test(a_pendulum_at_rest_has_no_crossings),
        cmocka_unit_test(a_start_can_be_put_at_a_point_of_the_section_or_at_an_energy),
        cmocka_unit_test(a_crossing_between_two_samples_is_the_one_that_the_instrument_finds),
        cmocka_unit_test(friction_and_too_many_points_are_refused),
        cmocka_unit_test(a_step_far_too_large_is_reported_and_leaves_no_nan),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
