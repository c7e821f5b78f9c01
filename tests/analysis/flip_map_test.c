#include "analysis/flip_map.h"

#include "analysis/measure.h"
#include "base/memory.h"
#include "scene/scene_build.h"
#include "sim/run.h"
#include "support/check.h"
#include "support/table.h"

#include <stdlib.h>

TEST(flip_times_match_the_independent_derivation) {
    Results results = measure(&flip_map_instrument, "grid=12\nduration=5");
    Table truth = table_reference("flipmap.csv");
    size_t flipped = 0;
    for (int row = 0; row < truth.rows; row++) {
        const Scene cell = flip_map_scene(&results.plan.scene, row % 12, row / 12);
        assert_near(radians(cell.theta[0]), table_number(&truth, row, "theta1_rad"), 1e-15);
        assert_near(radians(cell.theta[1]), table_number(&truth, row, "theta2_rad"), 1e-15);
        const double expected = table_number(&truth, row, "flip_s");
        const double t = flip_map_time(&results, row % 12, row / 12);
        if (isnan(expected)) {
            assert_true(isinf(t));
        } else {
            assert_near(t, expected, 1e-3);
            flipped++;
        }
    }
    assert_int_equal(flip_map_count(&results), flipped);
    assert_near(results.progress, 1, 1e-9);
    table_destroy(&truth);
    results_destroy(&results);
}

// With no shortcut: the live pendulum, watched at every step.
static double live_flip(const Scene *cell, double duration) {
    Run run = run_start(cell, false);
    const double upper = radians(360 * round(cell->theta[0] / 360));
    while (run.now.ticks < run_tick_at(&run, duration)) {
        run_advance(&run, run.now.ticks + 1);
        const State s = run.now.motions[ROLE_A].state;
        if (fabs(s.q[0] - upper) > PI || fabs(s.q[1]) > PI) {
            return run.now.t;
        }
    }
    return INFINITY;
}

TEST(every_cell_is_the_flip_of_the_live_pendulum_from_there) {
    static const char *const scenes[] = {
        "grid=7",
        "grid=6\nbodies=rods\nfriction1=0.05\ngyro=0.3",
        "grid=5\nomega2=400",
        "grid=5\nc1=-1.5\ni1=0.2\nc2=0.6\ni2=0.1",
        "grid=4\nm2=6\nmethod=half-step",
        "grid=4\nregion=400:530:-20:170",
    };
    for (int i = 0; i < COUNT_OF(scenes); i++) {
        Results results = measure(&flip_map_instrument, text_format("duration=3\n%s", scenes[i]).s);
        const int grid = (int)results.plan.scene.grid;
        for (int at = 0; at < grid * grid; at++) {
            const Scene cell = flip_map_scene(&results.plan.scene, at % grid, at / grid);
            assert_true(flip_map_time(&results, at % grid, at / grid) == live_flip(&cell, 3));
        }
        assert_true(flip_map_count(&results) > 0);
        results_destroy(&results);
    }
}

TEST(the_energy_boundary_has_its_closed_form) {
    // 2 cos θ1 + cos θ2 = 1 for equal points, and 3 cos θ1 + cos θ2 = 2 for equal rods.
    const Scene scenes[] = {check_scene("bodies=points"), check_scene("bodies=rods")};
    const State starts[] = {{.q = {acos((1 - cos(1)) / 2), 1}}, {.q = {acos((2 - cos(1)) / 3), 1}}};
    for (int i = 0; i < COUNT_OF(scenes); i++) {
        const Pendulum pendulum = scene_build_model(&scenes[i]);
        assert_near(flip_map_spare_energy(&pendulum, &starts[i]), 0, 1e-12);
    }
}

TEST(a_coarse_picture_covers_the_map_early_and_each_cell_is_done_once) {
    const Scene scene = check_scene("grid=201\nduration=0.05");
    Plan plan;
    Results results;
    Error error;
    assert_true(plan_make(&plan, &flip_map_instrument, &scene, &error));
    assert_true(results_init(&results, &plan, &error));
    void *scratch = memory_zeroed(1, flip_map_instrument.scratch_size);
    atomic_size_t next = 0;
    ResultQueue queue = {0};
    double covered_at = 1;
    for (bool more = true; more;) {
        more = flip_map_instrument.work(&plan, scratch, &next, &queue);
        results_take(&results, &queue);
        bool covered = true;
        for (int at = 0; at < 201 * 201; at++) {
            covered = covered && flip_map_time(&results, at % 201, at / 201) > 0;
        }
        if (covered) {
            covered_at = fmin(covered_at, results.progress);
        }
    }
    assert_true(covered_at < 0.1);
    assert_int_equal(results.point_count, 201 * 101);
    free(scratch);
    free(queue.list);
    results_destroy(&results);
}

TEST(what_has_no_meaning_or_is_too_large_is_refused) {
    assert_contains(measure_refusal(&flip_map_instrument, "grid=8192\nduration=1000").message,
                    "smaller grid or duration");
    assert_contains(measure_refusal(&flip_map_instrument, "duration=1e308").message, "1e+13");
    assert_contains(measure_refusal(&flip_map_instrument, "method=euler").message,
                    "rk4 or half-step");
    assert_contains(measure_refusal(&flip_map_instrument, "system=simple").message,
                    "system = double");
}

TEST(only_keys_that_change_the_map_make_it_stale) {
    const Scene scene = check_scene("format=1");
    const Scene moved = check_scene("theta1=5\ntheta2=6\ntwin=side\nspeed=2\norbits=3");
    const Scene spun = check_scene("omega1=5");
    assert_true(plan_same(&flip_map_instrument, &scene, &moved));
    assert_false(plan_same(&flip_map_instrument, &scene, &spun));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(flip_times_match_the_independent_derivation),
        cmocka_unit_test(every_cell_is_the_flip_of_the_live_pendulum_from_there),
        cmocka_unit_test(the_energy_boundary_has_its_closed_form),
        cmocka_unit_test(a_coarse_picture_covers_the_map_early_and_each_cell_is_done_once),
        cmocka_unit_test(what_has_no_meaning_or_is_too_large_is_refused),
        cmocka_unit_test(only_keys_that_change_the_map_make_it_stale),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
