#include "analysis/cascade.h"

#include "analysis/cycle_step.h"
#include "analysis/measure.h"
#include "analysis/onset.h"
#include "analysis/sweep.h"
#include "analysis/sweep_summary.h"
#include "base/memory.h"
#include "base/util.h"
#include "physics/methods/rk4.h"
#include "scene/scene_build.h"
#include "support/check.h"

#include <stdlib.h>

// J. R. Taylor, Classical Mechanics, chapter 12. His drive strength γ is the torque over this.
#define TAYLOR_TORQUE 88.8264396098
#define TAYLOR "system=simple\ng=88.8264396098\nfriction1=4.71238898038\ntheta1=-90\n"
#define BY_TORQUE "sweep=drive-torque\n"
// The same pendulum in other units, from another start.
#define BAKER_GOLLUB                                                                               \
    "system=simple\ng=1\nfriction1=0.5\ndrive_frequency=0.666666666667 rad/s\ntheta1=0.2 rad\n"

static const double published[] = {1.0663, 1.0793, 1.0821};

static void assert_published(const char *keys, double unit) {
    Results results = measure(&sweep_instrument, keys);
    const Doublings doublings = doublings_of(&results);
    const double tolerance = 0.03 / TAYLOR_TORQUE;
    for (int i = 0; i < COUNT_OF(published); i++) {
        assert_near(doublings.values[i] / unit, published[i], tolerance);
    }
    assert_int_equal(doublings.first_period, 1);
    assert_near(doublings_ratio(&doublings, 0), 4.6, 0.5);
    assert_near(onset_find(&results).value / unit, 1.0829, tolerance);
    results_destroy(&results);
}

TEST(the_doublings_are_the_published_ones_whatever_the_count_and_range) {
    assert_published(TAYLOR BY_TORQUE "from=94\nto=96.6\ncount=2", TAYLOR_TORQUE);
    assert_published(TAYLOR BY_TORQUE "from=0\nto=1000\ncount=3", TAYLOR_TORQUE);
    assert_published(BAKER_GOLLUB BY_TORQUE "count=7", 1);
}

static SweepSummary summary_at(const char *keys, double torque) {
    Results results = measure(
        &sweep_instrument,
        text_format("%s" BY_TORQUE "count=1\nfrom=%.10g\nto=%.10g", keys, torque, torque).s);
    const SweepSummary summary = sweep_summary_of(&results, 0);
    results_destroy(&results);
    return summary;
}

TEST(periods_and_exponents_match_the_independent_derivation) {
    static const struct {
        const char *keys;
        double torque;
        int period;
    } rows[] = {{TAYLOR, 94.156, 1},     {TAYLOR, 95.311, 2},     {TAYLOR, 95.755, 2},
                {TAYLOR, 96.021, 4},     {TAYLOR, 96.164, 8},     {TAYLOR, 96.288, 0},
                {TAYLOR, 98.153, 0},     {TAYLOR, 100.374, 3},    {BAKER_GOLLUB, 0.9, 1},
                {BAKER_GOLLUB, 1.07, 2}, {BAKER_GOLLUB, 1.15, 0}, {BAKER_GOLLUB, 1.35, 1},
                {BAKER_GOLLUB, 1.45, 2}, {BAKER_GOLLUB, 1.47, 4}, {BAKER_GOLLUB, 1.5, 0}};
    for (int i = 0; i < COUNT_OF(rows); i++) {
        const SweepSummary summary = summary_at(rows[i].keys, rows[i].torque);
        assert_int_equal(summary.period, rows[i].period);
        assert_int_equal(summary.finding, rows[i].period ? FINDING_REGULAR : FINDING_CHAOS);
    }
    assert_near(summary_at(TAYLOR "duration=4000\n", 98.153).exponent, 0.72, 0.05);
    // Small swings die away at half of friction over inertia.
    assert_near(summary_at(TAYLOR, 1).exponent, -4.71238898038 / 2, 0.03);
}

TEST(the_marks_are_those_of_a_run_from_the_same_start) {
    static const char *const scenes[] = {
        TAYLOR "drive_torque=95.3\nsweep=theta\nfrom=-90\nto=-90",
        "friction1=2\nfriction2=1\ntheta1=10\ntheta2=0\ndrive_phase=40\nsweep=shake-x\nfrom=0."
        "2\nto=0.2",
        "system=chain\nfriction1=9\nfriction2=3\ntheta1=10\ntheta2=0\ntheta3=0\ndrive_torque="
        "5\nsweep=drive-frequency\nfrom=0.7\nto=0.7",
        "system=spring\nfriction1=2\ntheta1=10\ndrive_torque=3\nsweep=g\nfrom=8\nto=8"};
    for (int i = 0; i < COUNT_OF(scenes); i++) {
        Results results =
            measure(&sweep_instrument, text_format("%s\ncount=1\nduration=20", scenes[i]).s);
        const Scene scene = sweep_scene(&results.plan.scene, results.plan.scene.from);
        State state = scene_build_start(&scene);
        const Pendulum pendulum = scene_build_pendulum(&scene, &state);
        const DataPoint point = results.series[0].points[0];
        const int steps = (int)ceil(point.t / pendulum.dt);
        for (int step = 0; step < steps; step++) {
            rk4_advance(&pendulum, &state, step * point.t / steps, point.t / steps);
        }
        assert_near(remainder(point.t * scene.drive_frequency, 1), 0, 1e-9);
        assert_near(point.values[0], state.v[0], 1e-3);
        results_destroy(&results);
    }
}

static Doublings doublings_for(const char *keys) {
    Results results = measure(&sweep_instrument, text_format("%s\ncount=2", keys).s);
    const Doublings doublings = doublings_of(&results);
    results_destroy(&results);
    return doublings;
}

TEST(a_narrow_range_has_later_doublings_and_feigenbaums_ratio) {
    const Doublings doublings = doublings_for(TAYLOR BY_TORQUE "from=96\nto=96.183");
    assert_int_equal(doublings.first_period, 4);
    assert_int_equal(doublings.count, 3);
    assert_near(doublings.values[0], published[2] * TAYLOR_TORQUE, 0.03);
    assert_near(doublings_ratio(&doublings, 0), 4.6692, 0.01);
}

TEST(a_broken_symmetry_is_no_doubling) {
    assert_int_equal(doublings_for(TAYLOR BY_TORQUE "from=85\nto=94.7").count, 0);
}

TEST(doublings_are_found_on_the_way_down_too) {
    const Doublings doublings = doublings_for(TAYLOR BY_TORQUE "from=-96.6\nto=-94");
    assert_near(doublings.values[0], -published[0] * TAYLOR_TORQUE, 0.03);
    assert_true(doublings.count >= 3 && doublings.values[1] < doublings.values[0]);
    assert_near(doublings_ratio(&doublings, 0), 4.6, 0.5);
}

// Mathieu's equation: with little friction, hanging is unstable about twice the own frequency ω,
// from a shake of friction / (2 ω m l).
TEST(a_vertical_shake_doubles_the_period_of_hanging) {
    const Doublings doublings = doublings_for("system=simple\ng=9\nfriction1=0.3\ndrive_frequency="
                                              "6 rad/s\ntheta1=1\nsweep=shake-y\nfrom=0\nto=0.1");
    assert_near(doublings.values[0], 0.3 / (2 * 3), 0.001);
}

TEST(the_slopes_of_a_long_chain_span_several_loads_of_the_lanes) {
    const Scene scene =
        check_scene("system=chain\nlinks=8\ndrive_torque=3\ndrive_frequency=4\ndt=0.001");
    const State start = scene_build_start(&scene);
    CycleMap *map = memory_zeroed(1, sizeof *map);
    cycle_map_use(map, &scene, simd_widest());
    cycle_map_begin(map, &start, 2, true);
    int budget = 100000;
    assert_true(cycle_map_work(map, &budget));
    const SquareMatrix slopes = map->slopes;
    const State end = map->end;
    double nudge[SQUARE_MATRIX_MOST] = {0};
    nudge[slopes.size - 1] = 1e-6;
    const State nudged = cycle_map_moved(map, &start, nudge);
    cycle_map_begin(map, &nudged, 2, false);
    assert_true(cycle_map_work(map, &budget));
    double change[SQUARE_MATRIX_MOST] = {0};
    assert_true(cycle_map_difference(map, &map->end, &end, change) > 1e-7);
    for (int row = 0; row < slopes.size; row++) {
        assert_near(slopes.at[row][slopes.size - 1], change[row] / 1e-6, 1e-3);
    }
    free(map);
}

TEST(a_matrix_gives_its_determinant_solution_and_largest_eigenvalue) {
    const SquareMatrix turn = {.size = 3, .at = {{0, -2, 0}, {2, 0, 0}, {5, 7, 1.5}}};
    double vector[] = {-4, 2, 23.5};
    assert_near(square_matrix_solve(&turn, 0, vector), 6, 1e-12);
    for (int i = 0; i < COUNT_OF(vector); i++) {
        assert_near(vector[i], i + 1, 1e-12);
    }
    assert_near(square_matrix_radius(&turn), 2, 1e-7);
}

TEST(the_step_fits_a_cycle_and_ignores_the_scale_of_time) {
    const Scene quick = check_scene(TAYLOR "drive_torque=88.8264396098");
    const Scene slow = check_scene(BAKER_GOLLUB "drive_torque=1");
    assert_near(cycle_step_count(&slow), cycle_step_count(&quick), 0);
    const Scene set = check_scene(TAYLOR "drive_torque=90\ndt=0.003");
    assert_near(cycle_step_scene(&set).dt, 1.0 / 334, 1e-15);
}

TEST(a_narrower_range_settles_for_longer) {
    const Scene wide = check_scene(TAYLOR BY_TORQUE "from=90\nto=100");
    const Scene narrow = check_scene(TAYLOR BY_TORQUE "from=96\nto=96.2");
    assert_true(cascade_cycles(&narrow, 96.1).most_settling >
                5 * cascade_cycles(&wide, 96.1).most_settling);
}

TEST(a_click_leaves_the_usual_range_as_it_is) {
    static const char *const sweeps[] = {"drive-torque", "shake-x", "shake-y", "drive-frequency"};
    for (int i = 0; i < COUNT_OF(sweeps); i++) {
        const Scene scene =
            check_scene(text_format(TAYLOR "drive_torque=9\nsweep=%s", sweeps[i]).s);
        const Scene clicked = sweep_scene(&scene, sweep_value(&scene, 100));
        assert_true(plan_same(&sweep_instrument, &scene, &clicked));
        assert_near(sweep_range(&clicked).to, sweep_range(&scene).to, 0);
    }
}

TEST(it_says_why_there_is_nothing_to_find) {
    assert_contains(measure_refusal(&sweep_instrument, "sweep=drive-frequency").message,
                    "without a drive");
    Results results = measure(&sweep_instrument, "system=simple\n" BY_TORQUE "to=1\ncount=2");
    assert_contains(onset_find(&results).remark.s, "without friction");
    assert_int_equal(doublings_of(&results).count, 0);
    results_destroy(&results);
}

TEST(a_drive_that_outruns_the_step_is_reported) {
    Results results =
        measure(&sweep_instrument, TAYLOR BY_TORQUE "from=500\nto=900\ncount=2\ndt=0.02");
    assert_true(results.outran_step);
    results_destroy(&results);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_doublings_are_the_published_ones_whatever_the_count_and_range),
        cmocka_unit_test(periods_and_exponents_match_the_independent_derivation),
        cmocka_unit_test(the_marks_are_those_of_a_run_from_the_same_start),
        cmocka_unit_test(a_narrow_range_has_later_doublings_and_feigenbaums_ratio),
        cmocka_unit_test(a_broken_symmetry_is_no_doubling),
        cmocka_unit_test(doublings_are_found_on_the_way_down_too),
        cmocka_unit_test(a_vertical_shake_doubles_the_period_of_hanging),
        cmocka_unit_test(the_slopes_of_a_long_chain_span_several_loads_of_the_lanes),
        cmocka_unit_test(a_matrix_gives_its_determinant_solution_and_largest_eigenvalue),
        cmocka_unit_test(the_step_fits_a_cycle_and_ignores_the_scale_of_time),
        cmocka_unit_test(a_narrower_range_settles_for_longer),
        cmocka_unit_test(a_click_leaves_the_usual_range_as_it_is),
        cmocka_unit_test(it_says_why_there_is_nothing_to_find),
        cmocka_unit_test(a_drive_that_outruns_the_step_is_reported),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
