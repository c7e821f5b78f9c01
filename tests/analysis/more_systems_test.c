// Flip maps, sweeps and their limits, for the simple pendulum, chains, the spring and drives.
#include "analysis/flip_map.h"
#include "analysis/measure.h"
#include "analysis/onset.h"
#include "analysis/sweep.h"
#include "sim/run.h"
#include "support/check.h"

// With no shortcut: the live pendulum, with every link watched at every step.
static double live_flip(const Scene *cell, double duration) {
    Run run = run_start(cell, false);
    while (run.now.ticks < run_tick_at(&run, duration)) {
        assert_true(run_advance(&run, run.now.ticks + 1));
        for (int i = 0; i < run.pendulums[ROLE_A].bodies.count; i++) {
            if (fabs(run.now.motions[ROLE_A].state.q[i]) > PI) {
                return run.now.t;
            }
        }
    }
    return INFINITY;
}

TEST(every_cell_of_a_chain_or_under_a_drive_is_the_flip_of_the_live_pendulum) {
    static const struct {
        const char *keys;
        size_t computed; // cells, of 25
    } maps[] = {
        {"drive_torque=30\ndrive_frequency=0.4", 25},
        {"shake_x=0.8\ndrive_phase=40\nfriction1=0.1\nregion=-30:30:-30:30", 25},
        {"shake_y=0.3\ndrive_frequency=2.4\nregion=-30:30:-30:30", 25},
        {"system=chain", 25},
        {"system=chain\ntheta3=0", 15},
        {"system=chain\ntheta3=0\nomega3=300", 25},
        {"system=chain\nlinks=4\ntheta3=0\ntheta4=0\nshake_x=0.2\nbodies=rods", 25},
    };
    for (int i = 0; i < COUNT_OF(maps); i++) {
        Results results =
            measure(&flip_map_instrument, text_format("grid=5\nduration=3\n%s", maps[i].keys).s);
        for (int at = 0; at < 25; at++) {
            const Scene cell = flip_map_scene(&results.plan.scene, at % 5, at / 5);
            assert_true(flip_map_time(&results, at % 5, at / 5) == live_flip(&cell, 3));
        }
        assert_int_equal(results.plan.cells, maps[i].computed);
        assert_true(flip_map_count(&results) > 0);
        assert_near(results.drift, 0, 1e-5);
        results_destroy(&results);
    }
}

TEST(a_cell_that_outruns_its_step_is_reported_and_has_no_time) {
    Results results = measure(&flip_map_instrument, "grid=2\ndt=0.05\ndrive_torque=2000");
    Error error;
    assert_true(isnan(flip_map_time(&results, 0, 0)));
    assert_int_equal(flip_map_count(&results), 0);
    assert_false(results_check(&results, &error));
    assert_contains(error.message, "the drive spun a pendulum faster than its step");
    results_destroy(&results);
}

TEST(a_swept_simple_pendulum_passes_the_bottom_at_the_speed_of_its_fall) {
    Results results =
        measure(&sweep_instrument, "system=simple\nfrom=30\nto=170\ncount=8\nduration=20");
    for (size_t i = 0; i < 8; i++) {
        const double angle = radians(sweep_value(&results.plan.scene, i));
        const DataSeries *series = &results.series[i];
        assert_true(series->count >= 8);
        for (size_t k = 0; k < series->count; k++) {
            const double direction = k % 2 == 0 ? -1 : 1;
            assert_near(series->points[k].values[0], direction * 2 * sqrt(9.81) * sin(angle / 2),
                        1e-8);
        }
        assert_int_equal(verdict_of_finding(sweep_finding(&results, i)), VERDICT_REGULAR);
    }
    assert_contains(onset_find(&results).remark.s, "one angle without a drive");
    results_destroy(&results);
}

TEST(a_swept_chain_or_spring_is_marked_where_the_live_one_turns) {
    static const char *const systems[] = {"system=chain\nlinks=4", "system=spring\nstretch=0.1"};
    for (int i = 0; i < COUNT_OF(systems); i++) {
        Results results =
            measure(&sweep_instrument,
                    text_format("from=20\nto=60\ncount=2\nduration=4\n%s", systems[i]).s);
        const Scene own = sweep_scene(&results.plan.scene, 60);
        const DataSeries *series = &results.series[1];
        Run run = run_start(&own, false);
        const int last = run.pendulums[ROLE_A].coordinates.count - 1;
        size_t turns = 0;
        while (run.now.ticks < run_tick_at(&run, 4)) {
            const State before = run.now.motions[ROLE_A].state;
            run_advance(&run, run.now.ticks + 1);
            const State *after = &run.now.motions[ROLE_A].state;
            if (before.v[last] * after->v[last] < 0) {
                assert_true(turns < series->count);
                assert_near(series->points[turns].t, run.now.t, run.tick);
                assert_near(series->points[turns].values[0], after->v[0],
                            fabs(after->v[0] - before.v[0]) + 1e-5);
                turns++;
            }
        }
        assert_true(turns >= 3);
        assert_int_equal(series->count, turns);
        results_destroy(&results);
    }
}

TEST(gravity_does_more_to_a_spring_than_rescale_its_time) {
    const Scene spring = check_scene("system=spring\nsweep=g");
    const Scene chain = check_scene("system=chain\nsweep=g");
    assert_false(sweep_only_rescales_time(&spring));
    assert_true(sweep_only_rescales_time(&chain));
}

TEST(what_has_no_meaning_for_a_system_says_why) {
    assert_contains(measure_refusal(&sweep_instrument, "system=simple\nsweep=mass-ratio").message,
                    "compares two bodies, and a simple pendulum has one");
    assert_contains(measure_refusal(&sweep_instrument, "system=spring\nsweep=length-ratio").message,
                    "compares two bodies");
    assert_contains(measure_refusal(&flip_map_instrument, "system=spring").message,
                    "drawn over two start angles");
}

static Plan plan_of(const Instrument *instrument, const char *keys) {
    const Scene scene = check_scene(keys);
    Plan plan;
    Error error;
    assert_true(plan_make(&plan, instrument, &scene, &error));
    return plan;
}

TEST(defaults_shrink_as_links_grow_and_given_values_stay) {
    Plan before = plan_of(&flip_map_instrument, "system=double");
    assert_near(before.scene.grid, 512, 0);
    assert_near(before.scene.count, 361, 0);
    assert_near(before.duration, 10, 0);
    for (int links = 2; links <= SCENE_BODIES; links++) {
        const Plan plan =
            plan_of(&flip_map_instrument, text_format("system=chain\nlinks=%d", links).s);
        assert_true(plan.scene.grid <= before.scene.grid && plan.scene.count <= before.scene.count);
        assert_true(plan.duration <= before.duration && plan.step_cost >= before.step_cost);
        before = plan;
    }
    assert_true(before.scene.grid < 128 && before.scene.count < 90 && before.duration < 10);
    assert_true(plan_of(&lyapunov_instrument, "system=chain\nlinks=10").duration < 500);

    const Plan given =
        plan_of(&flip_map_instrument, "system=chain\nlinks=10\ngrid=512\nduration=10");
    assert_near(given.scene.grid, 512, 0);
    assert_near(given.duration, 10, 0);
}

TEST(a_long_chain_is_allowed_fewer_steps) {
    plan_of(&lyapunov_instrument, "dt=0.001\nduration=5e6");
    const Error error =
        measure_refusal(&lyapunov_instrument, "system=chain\nlinks=10\ndt=0.001\nduration=5e6");
    assert_contains(error.message, "this takes 5e+09 steps (allowed: 2e+08)");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_cell_of_a_chain_or_under_a_drive_is_the_flip_of_the_live_pendulum),
        cmocka_unit_test(a_cell_that_outruns_its_step_is_reported_and_has_no_time),
        cmocka_unit_test(a_swept_simple_pendulum_passes_the_bottom_at_the_speed_of_its_fall),
        cmocka_unit_test(a_swept_chain_or_spring_is_marked_where_the_live_one_turns),
        cmocka_unit_test(gravity_does_more_to_a_spring_than_rescale_its_time),
        cmocka_unit_test(what_has_no_meaning_for_a_system_says_why),
        cmocka_unit_test(defaults_shrink_as_links_grow_and_given_values_stay),
        cmocka_unit_test(a_long_chain_is_allowed_fewer_steps),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
