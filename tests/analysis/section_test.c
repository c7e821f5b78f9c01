#include "analysis/section.h"

#include "analysis/measure.h"
#include "scene/setup.h"
#include "support/check.h"
#include "support/table.h"

TEST(crossings_match_the_independent_derivation) {
    Table truth = table_reference("poincare.csv");
    const double end = table_number(&truth, truth.rows - 1, "t_s") + 0.1;
    Results results =
        measure(&section_instrument, text_format("theta1=60\ntheta2=20\nduration=%g", end).s);
    assert_int_equal(results.traces[0].count, truth.rows);
    for (int row = 0; row < truth.rows; row++) {
        const DataPoint mark = results.traces[0].marks[row];
        assert_near(mark.t, table_number(&truth, row, "t_s"), 1e-6);
        assert_near(mark.values[SECTION_THETA2], table_number(&truth, row, "theta2_rad"), 1e-6);
        assert_near(mark.values[SECTION_OMEGA2], table_number(&truth, row, "omega2_rad_s"), 1e-6);
        assert_near(mark.values[SECTION_P2], table_number(&truth, row, "p2_Js"), 1e-6);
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
        const Shell shell = section_shell(&results.plan.scene);
        for (size_t orbit = 0; orbit < 8; orbit++) {
            const Scene seed = section_scene(&results.plan.scene, orbit);
            assert_near(section_shell(&seed).energy / shell.energy, 1, 1e-9);
            assert_true(orbit == 0 || seed.theta1 == 0);
            const DataSeries *trace = &results.traces[orbit];
            for (size_t at = 0; at < trace->count; at++) {
                const double *values = trace->marks[at].values;
                assert_true(fabs(values[SECTION_P2]) <=
                            1.000001 * section_limit(&shell, values[SECTION_THETA2]));
                assert_true(trace->marks[at].t > 0.01);
            }
        }
        assert_true(results.marks > 24);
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
        assert_int_equal(results.marks, 3);
        assert_near(results.traces[0].marks[0].t, 1, 1e-9);
        results_destroy(&results);
    }
    Results backward = measure(&section_instrument, "g=0\norbits=1\nduration=3.5\ntheta1=0\n"
                                                    "theta2=0\nomega1=-360\nomega2=-360");
    assert_int_equal(backward.marks, 0);
    results_destroy(&backward);
}

TEST(a_pendulum_at_rest_has_no_crossings) {
    static const char *const scenes[] = {"theta1=0\ntheta2=0", "theta1=360\ntheta2=360", "g=0"};
    for (int i = 0; i < COUNT_OF(scenes); i++) {
        Results results = measure(&section_instrument, scenes[i]);
        assert_int_equal(results.marks, 0);
        results_destroy(&results);
    }
}

TEST(a_start_can_be_put_at_a_point_of_the_section_or_at_an_energy) {
    Scene scene = check_scene("bodies=rods");
    const Shell shell = section_shell(&scene);
    assert_false(section_start_at(&scene, 1, 1.01 * section_limit(&shell, 1)));
    assert_true(section_start_at(&scene, 1, -0.5));
    assert_near(model_momenta(&shell.model, setup_start(&scene)).lower, -0.5, 1e-12);
    assert_near(section_shell(&scene).energy, shell.energy, 1e-12);
    assert_true(scene.theta1 == 0 && scene.omega1 > 0);
    for (int power = -3; power < 3; power++) {
        section_start_with(&scene, pow(10, power));
        assert_near(section_shell(&scene).energy / pow(10, power), 1, 1e-12);
    }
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
        for (size_t at = 0; at < results.traces[orbit].count; at++) {
            assert_true(isfinite(results.traces[orbit].marks[at].values[SECTION_P2]));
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
        cmocka_unit_test(friction_and_too_many_points_are_refused),
        cmocka_unit_test(a_step_far_too_large_is_reported_and_leaves_no_nan),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
