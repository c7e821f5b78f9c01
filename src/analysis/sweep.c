#include "analysis/sweep.h"

#include "analysis/lane_scheduler.h"
#include "analysis/verdict.h"
#include "scene/setup.h"
#include "scene/value.h"

typedef struct {
    SweepRange range;
    Key key; // the one that is set
} SweepRow;

static const SweepRow sweeps[] = {
    [SWEEP_THETA] = {{0, 180}, KEY_THETA1},
    [SWEEP_MASS_RATIO] = {{0.1, 10}, KEY_M2},
    [SWEEP_LENGTH_RATIO] = {{0.2, 3.8}, KEY_L2},
    [SWEEP_G] = {{1, 25}, KEY_G},
};

// A summary's values.
typedef enum { SUMMARY_EXPONENT, SUMMARY_THRESHOLD } SummaryValue;

SweepRange sweep_range(const Scene *scene) {
    const SweepRange usual = sweeps[scene->sweep].range;
    return (SweepRange){isnan(scene->from) ? usual.from : scene->from,
                        isnan(scene->to) ? usual.to : scene->to};
}

double sweep_value(const Scene *scene, size_t index) {
    const SweepRange range = sweep_range(scene);
    if (index == 0 || (double)index == scene->count - 1) {
        return index == 0 ? range.from : range.to;
    }
    return range.from + (range.to - range.from) * (double)index / (scene->count - 1);
}

// What the swept value is a multiple of.
static double base_of(const Scene *scene) {
    return scene->sweep == SWEEP_MASS_RATIO     ? scene->m1
           : scene->sweep == SWEEP_LENGTH_RATIO ? scene->l1
                                                : 1;
}

Scene sweep_scene(const Scene *scene, double value) {
    Scene swept = *scene;
    key_set(&swept, sweeps[scene->sweep].key, value * base_of(scene));
    swept.theta2 = scene->sweep == SWEEP_THETA ? value : scene->theta2;
    return swept;
}

double sweep_position(const Scene *scene) {
    if (scene->sweep == SWEEP_THETA && scene->theta1 != scene->theta2) {
        return NAN;
    }
    return key_get(scene, sweeps[scene->sweep].key) / base_of(scene);
}

// Items are the indices with their bits reversed, so that the whole range is sketched first.
static size_t index_of(const Plan *plan, size_t item) {
    size_t index = 0;
    for (size_t rest = plan->items; rest > 1; rest /= 2) {
        index = 2 * index + item % 2;
        item /= 2;
    }
    return index;
}

// Bounds ω2 to its present sign, or to zero while it has had none.
static void watch_sign(Lane *probe) {
    probe->bounds.low.omega2 = probe->state.omega2 < 0 ? -INFINITY : -0.0;
    probe->bounds.high.omega2 = probe->state.omega2 > 0 ? INFINITY : 0.0;
}

static bool start(const Plan *plan, Lane *probe, ResultQueue *findings) {
    (void)findings;
    probe->item = index_of(plan, probe->item);
    if ((double)probe->item >= plan->scene.count) {
        return false;
    }
    const Scene swept = sweep_scene(&plan->scene, sweep_value(&plan->scene, probe->item));
    lane_scheduler_launch(probe, &swept, plan->duration);
    watch_sign(probe);
    return true;
}

static bool escape(Lane *probe, ResultQueue *findings) {
    if (probe->bounds.low.omega2 < probe->bounds.high.omega2) {
        double t;
        const State at = lane_scheduler_locate(probe, WATCH_OMEGA2, 0, &t);
        result_queue_add(findings, (Result){.item = probe->item, .mark = {t, {at.omega1}}});
    }
    watch_sign(probe);
    return true;
}

static void finish(const Lane *probe, ResultQueue *findings) {
    const double t = (double)probe->steps * probe->dt;
    const double threshold = verdict_threshold(verdict_pace(&probe->model, probe->start), t);
    result_queue_add(findings, (Result){probe->item, true, {t, {probe->growth / t, threshold}}});
}

static bool work(const Plan *plan, void *desk, atomic_size_t *next, ResultQueue *findings) {
    static const LaneRules rules = {true, start, escape, finish};
    return lane_scheduler_work(&rules, plan, desk, next, findings);
}

static bool check_end(const Scene *scene, const char *name, double value, Error *error) {
    const Key key = sweeps[scene->sweep].key;
    const double swept = value * base_of(scene);
    return (swept >= key_row(key)->min && swept <= key_row(key)->max) ||
           error_input(error, "%s: %g takes %s to %g, out of range (allowed: %s)", name, value,
                       key_row(key)->name, swept, value_allowed(key).s);
}

static bool prepare(Plan *plan, Error *error) {
    const Scene *scene = &plan->scene;
    const SweepRange range = sweep_range(scene);
    if (!check_end(scene, "from", range.from, error) || !check_end(scene, "to", range.to, error)) {
        return false;
    }
    if (range.from > range.to || (range.from == range.to && scene->count > 1)) {
        return error_input(error,
                           "from: the sweep runs from %g to %g, which does not rise (allowed: a "
                           "rising range, or one value with count = 1)",
                           range.from, range.to);
    }
    Cost cost = {0};
    for (size_t i = 0; i < (size_t)scene->count; i++) {
        const Scene swept = sweep_scene(scene, sweep_value(scene, i));
        if (!plan_add_cost(plan, &swept, 1, &cost, error)) {
            return error_place(error, "at the value %g", sweep_value(scene, i));
        }
    }
    plan->items = 1;
    while ((double)plan->items < scene->count) {
        plan->items *= 2;
    }
    return plan_check_cost(cost, PLAN_MAX_STEPS, "count or duration", error);
}

static KeySet keys(const Scene *scene, KeySet usual) {
    const KeySet own = KEY_BIT(KEY_SWEEP) | KEY_BIT(KEY_FROM) | KEY_BIT(KEY_TO) |
                       KEY_BIT(KEY_SWEEP_COUNT) | (scene->sweep == SWEEP_THETA ? 0 : PLAN_ANGLES);
    return (usual | own) & ~KEY_BIT(sweeps[scene->sweep].key);
}

const Instrument sweep_instrument = {.name = "a bifurcation diagram",
                                     .view = VIEW_BIFURCATION,
                                     .duration = SWEEP_DURATION,
                                     .keys = keys,
                                     .prepare = prepare,
                                     .work = work,
                                     .desk_size = sizeof(LaneScheduler)};

double sweep_exponent(const Results *results, size_t index) {
    const DataSeries *trace = &results->traces[index];
    return trace->closed ? trace->summary.values[SUMMARY_EXPONENT] : NAN;
}

// The exponent of an upright balance is large, but it is that of toppling, not of chaos.
bool sweep_is_chaotic(const Results *results, size_t index) {
    const Scene *swept = &results->plan.scene;
    const Scene scene = sweep_scene(swept, sweep_value(swept, index));
    return !setup_is_balanced(&scene) &&
           sweep_exponent(results, index) >
               results->traces[index].summary.values[SUMMARY_THRESHOLD];
}

double sweep_onset(const Results *results) {
    for (size_t i = 0; i < (size_t)results->plan.scene.count; i++) {
        if (sweep_is_chaotic(results, i)) {
            return i > 0 ? sweep_value(&results->plan.scene, i) : NAN;
        }
    }
    return NAN;
}
