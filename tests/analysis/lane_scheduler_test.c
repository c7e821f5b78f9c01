#include "analysis/lane_scheduler.h"

#include "analysis/measure.h"
#include "physics/methods/rk4.h"
#include "sim/run.h"
#include "support/check.h"

enum { ITEMS = 40 };
#define EVERY 0.3337 // s, no whole number of steps

// Every third item has no drive, and so needs another loop of the kernels.
static Scene scene_of(const Scene *scene, size_t item) {
    Scene own = *scene;
    own.drive_torque = (double)(item % 3);
    own.theta[0] = (double)item;
    return own;
}

static bool start(const Plan *plan, size_t item, Lane *lane, ResultQueue *queue) {
    (void)queue;
    const Scene own = scene_of(&plan->scene, item);
    lane_scheduler_launch(lane, plan, &own, item);
    lane->next_time = EVERY;
    return true;
}

static bool add_point(Lane *lane, const State *at, ResultQueue *queue) {
    const DataPoint point = {.t = lane->next_time, .values = {at->q[0], at->v[0]}};
    result_queue_add(queue, (Result){.index = lane->index, .point = point});
    lane->next_time += EVERY;
    return true;
}

static bool work(const Plan *plan, void *scratch, atomic_size_t *next, ResultQueue *queue) {
    static const LaneRules rules = {.start = start, .at_time = add_point};
    return lane_scheduler_work(&rules, plan, scratch, next, queue);
}

static bool prepare(Plan *plan, Error *error) {
    (void)error;
    plan->items = ITEMS;
    plan->series = ITEMS;
    return true;
}

static const Instrument sampler = {
    .duration = 1.1, .prepare = prepare, .work = work, .scratch_size = sizeof(LaneScheduler)};

static void check_series(const Scene *scene, const DataSeries *series) {
    Run run = run_start(scene, false);
    assert_int_equal(series->count, 3);
    for (size_t i = 0; i < series->count; i++) {
        const DataPoint *point = &series->points[i];
        run_advance(&run, (int64_t)(point->t / run.tick));
        State state = run.now.motions[ROLE_A].state;
        rk4_advance(&run.pendulums[ROLE_A], &state, run.now.t, point->t - run.now.t);
        assert_near(point->t, EVERY * (double)(i + 1), 1e-12);
        assert_near(point->values[0], state.q[0], 0);
        assert_near(point->values[1], state.v[0], 0);
    }
}

TEST(lanes_with_and_without_a_drive_stop_at_set_times_where_each_would_be_alone) {
    static const char *const systems[] = {"system=simple", "system=double", "system=chain",
                                          "system=spring"};
    for (int i = 0; i < COUNT_OF(systems); i++) {
        Results results = measure(&sampler, systems[i]);
        for (size_t item = 0; item < ITEMS; item++) {
            const Scene own = scene_of(&results.plan.scene, item);
            check_series(&own, &results.series[item]);
        }
        assert_near(results.progress, 1, 1e-9);
        assert_near(results.drift, 0, 1e-6);
        results_destroy(&results);
    }
}

TEST(a_lane_ends_in_the_very_step_in_which_it_outruns_it) {
    // Its spin peaks at 2 N·m over 0.004 kg·m² and 2π rad/s, which is too fast only
    // for a moment before the first stop.
    Results results = measure(&sampler, "system=simple\nm1=0.004\ng=0\ndt=0.007\nduration=1");
    assert_true(results.outran_step);
    assert_int_equal(results.series[1].count, 2);
    assert_int_equal(results.series[2].count, 0);
    results_destroy(&results);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            lanes_with_and_without_a_drive_stop_at_set_times_where_each_would_be_alone),
        cmocka_unit_test(a_lane_ends_in_the_very_step_in_which_it_outruns_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
