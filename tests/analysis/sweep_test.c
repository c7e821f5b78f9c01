#include "analysis/sweep.h"

#include "analysis/measure.h"
#include "analysis/onset.h"
#include "support/check.h"
#include "support/table.h"

TEST(turning_points_match_the_independent_derivation) {
    Results results = measure(&sweep_instrument, "from=30\nto=100\ncount=8\nduration=8");
    Table truth = table_reference("bifurcation.csv");
    for (int row = 0; row < truth.rows; row++) {
        const DataSeries *series =
            &results.series[(int)table_number(&truth, row, "theta_deg") / 10 - 3];
        assert_true(series->count >= 5);
        assert_near(series->points[row % 5].t, table_number(&truth, row, "t_s"), 1e-5);
        assert_near(series->points[row % 5].values[0], table_number(&truth, row, "omega1_rad_s"),
                    1e-5);
    }
    table_destroy(&truth);
    results_destroy(&results);
}

TEST(chaos_sets_in_between_78_and_81_degrees) {
    // The independent derivation gives 79.15°.
    Results results = measure(&sweep_instrument, "from=75\nto=82.5\ncount=16");
    assert_near(onset_find(&results).value, 79.5, 1.5);
    results_destroy(&results);
}

TEST(there_is_no_onset_without_both_order_and_chaos) {
    static const char *const scenes[] = {"to=60", "from=110\nto=130"};
    for (int i = 0; i < COUNT_OF(scenes); i++) {
        Results results =
            measure(&sweep_instrument, text_format("count=4\nduration=40\n%s", scenes[i]).s);
        assert_true(isnan(onset_find(&results).value));
        assert_int_equal(sweep_finding(&results, 3) == FINDING_CHAOS, i);
        assert_true(i == 1 || results.series[0].count == 0); // hanging at rest never turns
        results_destroy(&results);
    }
}

TEST(each_sweep_sets_its_own_key) {
    Scene scene = check_scene("m1=2\nl1=0.5\nsweep=mass-ratio\nfrom=1\nto=2\ncount=3");
    assert_near(sweep_scene(&scene, sweep_value(&scene, 1)).mass[1], 3, 0);
    assert_near(sweep_position(&scene), 0.5, 0);
    scene.sweep = SWEEP_LENGTH_RATIO;
    assert_near(sweep_scene(&scene, sweep_value(&scene, 2)).length[1], 1, 0);
    scene.sweep = SWEEP_G;
    const Scene clicked = sweep_scene(&scene, 4);
    assert_near(clicked.g, 4, 0);
    assert_true(plan_same(&sweep_instrument, &scene, &clicked));
}

TEST(four_times_the_gravity_runs_twice_as_fast) {
    Results results =
        measure(&sweep_instrument, "sweep=g\nfrom=2\nto=8\ncount=2\nduration=10\ntheta1=40\n"
                                   "theta2=10\nbodies=rods");
    const DataPoint slow = results.series[0].points[2];
    const DataPoint fast = results.series[1].points[2];
    assert_near(slow.t, 2 * fast.t, 1e-7);
    assert_near(2 * slow.values[0], fast.values[0], 1e-7);
    results_destroy(&results);
}

TEST(bad_ranges_are_refused) {
    assert_contains(measure_refusal(&sweep_instrument, "from=90\nto=10").message, "rising");
    assert_contains(measure_refusal(&sweep_instrument, "from=9\nto=9").message, "count = 1");
    assert_contains(measure_refusal(&sweep_instrument, "sweep=mass-ratio\nfrom=0").message, "m2");
    assert_contains(measure_refusal(&sweep_instrument, "sweep=g\nto=2000").message, "to: 2000");
    assert_contains(measure_refusal(&sweep_instrument, "duration=1e9").message, "steps");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(turning_points_match_the_independent_derivation),
        cmocka_unit_test(chaos_sets_in_between_78_and_81_degrees),
        cmocka_unit_test(there_is_no_onset_without_both_order_and_chaos),
        cmocka_unit_test(each_sweep_sets_its_own_key),
        cmocka_unit_test(four_times_the_gravity_runs_twice_as_fast),
        cmocka_unit_test(bad_ranges_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
