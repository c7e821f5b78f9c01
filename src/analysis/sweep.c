#include "analysis/sweep.h"

#include "analysis/cascade.h"
#include "analysis/sweep_summary.h"
#include "analysis/taylor_scheduler.h"

#include <math.h>

Variable sweep_watched(Coordinates coordinates) {
    return coordinates.count > 1 ? (Variable){VARIABLE_RATE, coordinates.count - 1}
                                 : (Variable){VARIABLE_POSITION, 0};
}

// Bounds a watched angle to its turn, and a rate to its present sign, or to zero while it has had
// none. The kernels test the sign of rate − low, which for a rate of −0 needs a low of −0.
static void watch_sign(Lane *lane) {
    const Variable watched = sweep_watched(lane->pendulum.coordinates);
    if (watched.kind == VARIABLE_POSITION) {
        lane_scheduler_watch_turn(lane, watched.coordinate);
        return;
    }
    const double rate = lane->state.v[watched.coordinate];
    lane->bounds.low.v[watched.coordinate] = rate < 0 ? -INFINITY : -0.0;
    lane->bounds.high.v[watched.coordinate] = rate > 0 ? INFINITY : 0.0;
}

// The level that the watched variable passed in the last step. NaN if it only left its start.
static double level_passed(const Lane *lane, Variable watched) {
    const Bounds *bounds = &lane->bounds;
    const int i = watched.coordinate;
    if (watched.kind == VARIABLE_RATE) {
        return bounds->low.v[i] < bounds->high.v[i] ? 0 : NAN;
    }
    const double bottom =
        lane->state.q[i] > bounds->high.q[i] ? bounds->high.q[i] : bounds->low.q[i];
    return lane->steps == 1 && lane->start.q[i] == bottom ? NAN : bottom;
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

static bool add_point(Lane *lane, double t, const State *at, ResultQueue *queue) {
    result_queue_add(queue,
                     (Result){.index = lane->index, .point = {.t = t, .values = {at->v[0]}}});
    return true;
}

static bool change_sign(Lane *lane, ResultQueue *queue) {
    const Variable watched = sweep_watched(lane->pendulum.coordinates);
    const double level = level_passed(lane, watched);
    if (!isnan(level)) {
        double t;
        const State at = lane_scheduler_locate(lane, watched, level, &t);
        add_point(lane, t, &at, queue);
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
    LaneScheduler rk4;
    TaylorScheduler taylor;
    CascadeScratch driven;
} Scratch;

static bool work(const Plan *plan, void *scratch, atomic_size_t *next, ResultQueue *queue) {
    static const LaneRules rules = {.with_neighbours = true,
                                    .start = start_value,
                                    .out_of_bounds = change_sign,
                                    .finish = add_summary};
    static const TaylorRules taylor_rules = {.with_neighbours = true,
                                             .watch = {TAYLOR_WATCH_NOTHING, TAYLOR_WATCH_TURNING},
                                             .start = start_value,
                                             .at_event = add_point,
                                             .finish = add_summary};
    if (sweep_is_driven(&plan->scene)) {
        return cascade_work(plan, scratch, next, queue);
    }
    if (taylor_scheduler_serves(&plan->scene)) {
        return taylor_scheduler_work(&taylor_rules, plan, scratch, next, queue);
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
    .ten_link_duration = 120,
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
