#include "analysis/sweep.h"

#include "analysis/lane_scheduler.h"
#include "base/number.h"
#include "scene/scene_build.h"
#include "scene/value.h"

#include <math.h>

typedef struct {
    SweepRange range; // for `from` and `to` at auto
    Key key;          // the one that is set
    bool every_body;  // the same key of each further body is set too
    bool is_ratio;    // the value is a multiple of the key `base`
    Key base;
} SweepRow;

static const SweepRow sweeps[] = {
    [SWEEP_THETA] = {.range = {0, 180}, .key = KEY_THETA1, .every_body = true},
    [SWEEP_MASS_RATIO] = {.range = {0.1, 10}, .key = KEY_M2, .is_ratio = true, .base = KEY_M1},
    [SWEEP_LENGTH_RATIO] = {.range = {0.2, 3.8}, .key = KEY_L2, .is_ratio = true, .base = KEY_L1},
    [SWEEP_G] = {.range = {1, 25}, .key = KEY_G},
    [SWEEP_DRIVE_TORQUE] = {.range = {0, 20}, .key = KEY_DRIVE_TORQUE},
    [SWEEP_SHAKE_X] = {.range = {0, 0.3}, .key = KEY_SHAKE_X},
    [SWEEP_SHAKE_Y] = {.range = {0, 0.3}, .key = KEY_SHAKE_Y},
    [SWEEP_DRIVE_FREQUENCY] = {.range = {0.1, 2}, .key = KEY_DRIVE_FREQUENCY},
};

// The values of a series' summary.
typedef enum { SUMMARY_EXPONENT, SUMMARY_PACE, SUMMARY_FINDING } SummaryValue;

SweepRange sweep_range(const Scene *scene) {
    const SweepRange usual = sweeps[scene->sweep].range;
    return (SweepRange){.from = isnan(scene->from) ? usual.from : scene->from,
                        .to = isnan(scene->to) ? usual.to : scene->to};
}

double sweep_value(const Scene *scene, size_t index) {
    const SweepRange range = sweep_range(scene);
    if (index == 0) {
        return range.from;
    }
    if ((double)index == scene->count - 1) {
        return range.to;
    }
    return range.from + (range.to - range.from) * (double)index / (scene->count - 1);
}

// What the swept value is a multiple of.
static double base_of(const Scene *scene) {
    const SweepRow *row = &sweeps[scene->sweep];
    return row->is_ratio ? key_get(scene, row->base) : 1;
}

static int swept_key_count(const Scene *scene) {
    return sweeps[scene->sweep].every_body ? scene_build_body_count(scene) : 1;
}

static Key swept_key(const Scene *scene, int index) {
    const SweepRow *row = &sweeps[scene->sweep];
    return row->every_body ? key_of_body(row->key, index) : row->key;
}

Scene sweep_scene(const Scene *scene, double value) {
    Scene swept = *scene;
    for (int i = 0; i < swept_key_count(scene); i++) {
        key_set(&swept, swept_key(scene, i), value * base_of(scene));
    }
    return swept;
}

double sweep_position(const Scene *scene) {
    const double first = key_get(scene, swept_key(scene, 0));
    for (int i = 1; i < swept_key_count(scene); i++) {
        if (key_get(scene, swept_key(scene, i)) != first) {
            return NAN;
        }
    }
    return first / base_of(scene);
}

bool sweep_only_rescales_time(const Scene *scene) {
    const bool only_gravity = scene->friction1 == 0 && scene->friction2 == 0 && scene->gyro == 0;
    return scene->sweep == SWEEP_G && only_gravity && scene_build_starts_at_rest(scene);
}

static bool sets_key(const Scene *scene, Key key) {
    for (int i = 0; i < swept_key_count(scene); i++) {
        if (key == swept_key(scene, i)) {
            return true;
        }
    }
    return false;
}

// Items are the indices with their bits reversed, so that a coarse picture comes first.
static size_t index_of(const Plan *plan, size_t item) {
    size_t index = 0;
    for (size_t rest = plan->items; rest > 1; rest /= 2) {
        index = 2 * index + item % 2;
        item /= 2;
    }
    return index;
}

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
    const size_t index = index_of(plan, item);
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
    const DataPoint summary = {.t = t,
                               .values = {[SUMMARY_EXPONENT] = lane->growth / t,
                                          [SUMMARY_PACE] = lane->record.pace,
                                          [SUMMARY_FINDING] = judgement.finding}};
    result_queue_add(queue, (Result){.index = lane->index, .is_summary = true, .point = summary});
}

static bool work(const Plan *plan, void *scratch, atomic_size_t *next, ResultQueue *queue) {
    static const LaneRules rules = {.with_neighbours = true,
                                    .start = start_value,
                                    .out_of_bounds = change_sign,
                                    .finish = add_summary};
    return lane_scheduler_work(&rules, plan, scratch, next, queue);
}

static bool check_end(const Scene *scene, const char *name, double value, Error *error) {
    const Key key = swept_key(scene, 0);
    const KeyRow *row = key_row(key);
    const double swept = value * base_of(scene);
    if (!(swept >= row->min && swept <= row->max)) {
        error_input(error, "%s: %g takes %s to %g, out of range (allowed: %s)", name, value,
                    row->name, swept, value_allowed(key).s);
        return error_reword(error, "{%s} takes {%s} to %s, out of range (allowed: %s)", name,
                            row->name, unit_join(number_short(swept, 6), row->unit).s,
                            value_range(key).s);
    }
    return true;
}

static bool prepare(Plan *plan, Error *error) {
    const Scene *scene = &plan->scene;
    const SweepRange range = sweep_range(scene);
    if (!check_end(scene, "from", range.from, error) || !check_end(scene, "to", range.to, error)) {
        return false;
    }
    if (range.from > range.to || (range.from == range.to && scene->count > 1)) {
        error_input(error,
                    "from: the sweep runs from %g to %g, which does not rise (allowed: a "
                    "rising range, or one value with count = 1)",
                    range.from, range.to);
        return error_reword(error, "{from} must be below {to}, or equal to it if {count} is 1");
    }
    Cost cost = {0};
    for (size_t i = 0; i < (size_t)scene->count; i++) {
        const Scene swept = sweep_scene(scene, sweep_value(scene, i));
        if (!plan_add_cost(plan, &swept, 1, &cost, error)) {
            return error_place(error, "at the value %g", sweep_value(scene, i));
        }
    }
    // Reversing bits needs a power of two. The series past the count stay empty.
    plan->items = 1;
    while ((double)plan->items < scene->count) {
        plan->items *= 2;
    }
    plan->series = plan->items;
    return plan_check_cost(cost, PLAN_MAX_STEPS, "count of values or duration", error);
}

const Instrument sweep_instrument = {
    .name = "a bifurcation diagram",
    .view = VIEW_BIFURCATION,
    .duration = SWEEP_DURATION,
    .affects = AFFECTS_MOTION | AFFECTS_DURATION | AFFECTS_SWEEP,
    .sets_key = sets_key,
    .prepare = prepare,
    .work = work,
    .scratch_size = sizeof(LaneScheduler),
};

static double summary_value(const Results *results, size_t index, SummaryValue value) {
    const DataSeries *series = &results->series[index];
    return series->has_summary ? series->summary.values[value] : NAN;
}

double sweep_exponent(const Results *results, size_t index) {
    return summary_value(results, index, SUMMARY_EXPONENT);
}

double sweep_pace(const Results *results, size_t index) {
    return summary_value(results, index, SUMMARY_PACE);
}

Finding sweep_finding(const Results *results, size_t index) {
    const Scene *scene = &results->plan.scene;
    // The strongest gravity follows the one motion through the most swings.
    const bool is_same_motion = sweep_only_rescales_time(scene) && sweep_value(scene, index) > 0;
    const size_t judged = is_same_motion ? (size_t)scene->count - 1 : index;
    const double finding = summary_value(results, judged, SUMMARY_FINDING);
    return isnan(finding) ? FINDING_PENDING : (Finding)finding;
}
