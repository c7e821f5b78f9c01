#include "analysis/sweep.h"

#include "analysis/cascade.h"
#include "analysis/sweep_summary.h"

#include <math.h>

static int watched_coordinate(const Lane *lane) {
    return lane->pendulum.coordinates.count - 1;
}

// Bounds the watched rate to its present sign, or to zero while it has had none. The kernels test
// the sign of rate − low, which for a rate of −0 needs a low of −0.
static void watch_sign(Lane *lane) {
    const int watched = watched_coordinate(lane);
    const double rate = lane->state.v[watched];
    lane->bounds.low.v[watched] = rate < 0 ? -INFINITY : -0.0;
    lane->bounds.high.v[watched] = rate > 0 ? INFINITY : 0.0;
}

static bool start_value(const Plan *plan, size_t item, Lane *lane, ResultQueue *queue) {
    (void)queue;
    const size_t index = sweep_index_of_item(&plan->scene, item);
    if ((double)index >= plan->scene.count) {
        return false;
    }
    const Scene swept = sweep_scene(&plan->scene, sweep_value(&plan->scene, index));
    lane_scheduler_launch(lane, plan, &swept, index);
    watch_sign(lane);
    return true;
}

static bool change_sign(Lane *lane, ResultQueue *queue) {
    const int watched = watched_coordinate(lane);
    const bool had_sign = lane->bounds.low.v[watched] < lane->bounds.high.v[watched];
    if (had_sign) {
        Result result = {.index = lane->index};
        const State at =
            lane_scheduler_locate(lane, (Variable){VARIABLE_RATE, watched}, 0, &result.point.t);
        result.point.values[0] = at.v[0];
        result_queue_add(queue, result);
    }
    watch_sign(lane);
    return true;
}

static void add_summary(const Lane *lane, ResultQueue *queue) {
    const double t = lane_scheduler_time(lane);
    const Judgement judgement =
        verdict_judge(&lane->pendulum, &lane->start, &lane->state, &lane->record);
    sweep_summary_add(queue, lane->index,
                      (SweepSummary){.exponent = lane->growth / t,
                                     .pace = lane->record.pace,
                                     .finding = judgement.finding});
}

typedef union {
    LaneScheduler undriven;
    CascadeScratch driven;
} Scratch;

static bool work(const Plan *plan, void *scratch, atomic_size_t *next, ResultQueue *queue) {
    static const LaneRules rules = {.with_neighbours = true,
                                    .start = start_value,
                                    .out_of_bounds = change_sign,
                                    .finish = add_summary};
    if (sweep_is_driven(&plan->scene)) {
        return cascade_work(plan, scratch, next, queue);
    }
    return lane_scheduler_work(&rules, plan, scratch, next, queue);
}

static bool prepare(Plan *plan, Error *error) {
    const Scene *scene = &plan->scene;
    if (!sweep_check(scene, error)) {
        return false;
    }
    if (sweep_is_driven(scene)) {
        return cascade_prepare(plan, error);
    }
    Cost cost = {0};
    for (size_t i = 0; i < (size_t)scene->count; i++) {
        const Scene swept = sweep_scene(scene, sweep_value(scene, i));
        if (!plan_add_cost(plan, &swept, 1, &cost, error)) {
            return error_place(error, "at the value %g", sweep_value(scene, i));
        }
    }
    plan->items = sweep_item_count(scene);
    plan->series = plan->items;
    return plan_check_cost(cost, PLAN_MAX_STEPS, "count of values or duration", error);
}

const Instrument sweep_instrument = {
    .name = "a bifurcation diagram",
    .view = VIEW_BIFURCATION,
    .duration = SWEEP_DURATION,
    .affects = AFFECTS_MOTION | AFFECTS_DURATION | AFFECTS_SWEEP,
    .sets_key = sweep_sets_key,
    .prepare = prepare,
    .work = work,
    .scratch_size = sizeof(Scratch),
};

double sweep_exponent(const Results *results, size_t index) {
    return sweep_summary_of(results, index).exponent;
}

double sweep_pace(const Results *results, size_t index) {
    return sweep_summary_of(results, index).pace;
}

Finding sweep_finding(const Results *results, size_t index) {
    const Scene *scene = &results->plan.scene;
    // The strongest gravity follows the one motion through the most swings.
    const bool is_same_motion = sweep_only_rescales_time(scene) && sweep_value(scene, index) > 0;
    const size_t judged = is_same_motion ? (size_t)scene->count - 1 : index;
    return sweep_summary_of(results, judged).finding;
}
