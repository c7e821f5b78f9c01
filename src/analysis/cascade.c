#include "analysis/cascade.h"

#include "analysis/cycle_samples.h"
#include "analysis/cycle_step.h"
#include "analysis/sweep_range.h"
#include "analysis/sweep_summary.h"
#include "base/util.h"
#include "scene/scene_build.h"
#include "scene/scene_check.h"

#include <string.h>

// In cycles. A settling motion is looked at after each block.
enum {
    BLOCK = 48,
    USUAL_SETTLING = 288,
    USUAL_RECORD = 384,
    LONGEST_RECORD = 4096,
    LONGEST_SETTLING = 12000
};

#define REPEATED_GAP 1e-7 // rad

enum { SEARCH_SLICE = 8192 }; // ordinary steps

// A cycle that takes many costly steps, as of a long chain, leaves time for fewer cycles.
static double effort_of(const Scene *swept, const Pendulum *pendulum) {
    return fmax(1, plan_step_cost(pendulum) * cycle_step_count(swept) / 512);
}

CascadeCycles cascade_cycles(const Scene *scene, double value) {
    const Scene swept = sweep_scene(scene, value);
    if (!isnan(scene->duration)) {
        const int64_t total = llround(clamp(scene->duration * swept.drive_frequency, 2, 1e15));
        const int64_t recorded = total / 2 < LONGEST_RECORD ? total / 2 : LONGEST_RECORD;
        return (CascadeCycles){total - recorded, total - recorded, recorded};
    }
    const Pendulum pendulum = scene_build_model(&swept);
    // A doubling is blurred over a width that falls as one over the cycles, so a narrower range
    // needs more of them. It needs more marks too, since a zoom shows only some.
    const SweepRange range = sweep_range(scene);
    const double size = fmax(fabs(range.from), fabs(range.to));
    const double narrowness = range.to > range.from ? size / (range.to - range.from) : INFINITY;
    const double recorded = clamp(2 * narrowness, USUAL_RECORD, 4 * USUAL_RECORD);
    double least = USUAL_SETTLING;
    double most = USUAL_SETTLING;
    if (pendulum_makes_heat(&pendulum)) {
        const double friction = fmax(pendulum.bodies.friction1, pendulum.bodies.friction2);
        const double fading = 2 * pendulum.scales.inertia / friction * swept.drive_frequency;
        least = clamp(12 * fading, USUAL_SETTLING, 4000);
        most = clamp(60 * narrowness, fmax(1000, least), LONGEST_SETTLING);
    }
    const double effort = effort_of(&swept, &pendulum);
    return (CascadeCycles){.least_settling = llround(fmax(BLOCK, least / effort)),
                           .most_settling = llround(fmax(BLOCK, most / effort)),
                           .recorded = llround(fmax(BLOCK, recorded / effort))};
}

double cascade_usual_duration(const Scene *scene) {
    Scene usual = *scene;
    usual.duration = NAN;
    const double position = sweep_position(scene); // NaN for start angles that differ
    const CascadeCycles cycles = cascade_cycles(&usual, isnan(position) ? 0 : position);
    return (double)(cycles.least_settling + cycles.recorded) / scene->drive_frequency;
}

// Without friction no motion is an attractor, and a start angle changes no orbit.
static bool can_double(const Scene *scene) {
    const Pendulum pendulum = scene_build_model(scene);
    return pendulum_makes_heat(&pendulum) && scene->sweep != SWEEP_THETA && scene->count > 1;
}

static void start_search(const Plan *plan, CascadeScratch *scratch, ResultQueue *queue) {
    if (!can_double(&plan->scene)) {
        const Doublings none = doublings_none();
        doublings_add(queue, plan, &none);
        return;
    }
    Scene scene = plan->scene;
    scene.duration = NAN;
    const SweepRange range = sweep_range(&scene);
    const CascadeCycles cycles = cascade_cycles(&scene, (range.from + range.to) / 2);
    doubling_search_begin(&scratch->search, plan, (int)cycles.least_settling);
    scratch->searching = true;
    queue->progress -= 1; // the scheduler counts the item as done
}

// The first item is the search, which takes no lane of the scheduler.
static bool start_value(const Plan *plan, size_t item, Lane *lane, ResultQueue *queue) {
    CascadeValue *value = lane->notes;
    const Scene *scene = &plan->scene;
    if (item == 0) {
        start_search(plan, value->scratch, queue);
        return false;
    }
    const size_t index = sweep_index_of_item(scene, item - 1);
    if ((double)index >= scene->count) {
        return false;
    }
    const Scene swept = sweep_scene(scene, sweep_value(scene, index));
    const Scene stepped = cycle_step_scene(&swept);
    lane_scheduler_launch(lane, plan, &stepped, index);
    value->cycles = cascade_cycles(scene, sweep_value(scene, index));
    value->first_recorded = 0;
    value->block = (GrowthPoint){0};
    value->count = 0;
    cycle_samples_start(lane, 1, value->cycles.most_settling + value->cycles.recorded);
    return true;
}

static void keep_sample(CascadeValue *value, DataPoint sample) {
    if (value->count == CASCADE_SAMPLES) {
        value->count /= 2;
        memcpy(value->samples, value->samples + value->count, value->count * sizeof sample);
    }
    value->samples[value->count++] = sample;
}

// The neighbour's growth since the mark, over what regular motion can give: about 1 at most.
static double excess_since(const Lane *lane, GrowthPoint mark) {
    return (lane->record.latest.growth - mark.growth) /
           log(3 + lane->record.pace * (lane->record.latest.t - mark.t));
}

// The period that the latest samples repeat with, to all that a zoom could show; or none.
static int exact_period(const Lane *lane, const CascadeValue *value) {
    for (size_t period = 1; period <= CYCLE_PERIOD_LONGEST && 2 * period < value->count; period++) {
        if (cycle_period_gap(&lane->pendulum, value->samples, value->count, 1, period) <
                REPEATED_GAP &&
            cycle_period_gap(&lane->pendulum, value->samples, value->count, period + 1, period) <
                REPEATED_GAP) {
            return (int)period;
        }
    }
    return CYCLE_PERIOD_NONE;
}

// How many cycles to record after this one; 0 if the start has not yet died away.
static int64_t cycles_to_record(const Lane *lane, CascadeValue *value, int64_t cycle) {
    const CascadeCycles *cycles = &value->cycles;
    if (cycle == cycles->most_settling) {
        return cycles->recorded;
    }
    if (cycle % BLOCK != 0) {
        return 0;
    }
    const double excess = excess_since(lane, value->block);
    value->block = lane->record.latest;
    // A motion that only lingers by an unstable orbit has a neighbour that draws away.
    const int64_t period = excess < 0 ? exact_period(lane, value) : CYCLE_PERIOD_NONE;
    if (period != CYCLE_PERIOD_NONE) {
        const int64_t enough = period * (BLOCK / period + 1);
        return enough < cycles->recorded ? enough : cycles->recorded;
    }
    return cycle >= cycles->least_settling && excess > 1 ? cycles->recorded : 0;
}

static Finding judge(const Lane *lane, const CascadeValue *value, int period) {
    const double excess = excess_since(lane, value->record);
    if (period != CYCLE_PERIOD_NONE) {
        // Chaos that has ended grew at first, but only a balance still does.
        return excess_since(lane, value->late_record) > 1 && excess > 1.5 && period == 1
                   ? FINDING_BALANCE
                   : FINDING_REGULAR;
    }
    if (excess > 1.5 && excess_since(lane, value->late_record) > 0.5) {
        return FINDING_CHAOS;
    }
    const bool is_long = value->last_recorded - value->first_recorded + 1 >= BLOCK;
    return is_long && excess < 0.6 ? FINDING_REGULAR : FINDING_UNCLEAR;
}

static void add_summary(const Lane *lane, const CascadeValue *value, ResultQueue *queue) {
    const int period = cycle_period_find(&lane->pendulum, value->samples, value->count);
    const GrowthPoint end = lane->record.latest;
    const double span = end.t - value->record.t;
    const SweepSummary summary = {.exponent =
                                      span > 0 ? (end.growth - value->record.growth) / span : NAN,
                                  .pace = lane->record.pace,
                                  .finding = judge(lane, value, period),
                                  .period = period};
    sweep_summary_add(queue, lane->index, summary);
}

static bool end_cycle(Lane *lane, const State *at, ResultQueue *queue) {
    CascadeValue *value = lane->notes;
    const int64_t cycle = cycle_samples_due(lane);
    const DataPoint sample = cycle_samples_point(&lane->pendulum, at, lane->next_time);
    keep_sample(value, sample);
    cycle_samples_wait(lane);
    if (value->first_recorded == 0) {
        const int64_t length = cycles_to_record(lane, value, cycle);
        if (length > 0) {
            value->first_recorded = cycle + 1;
            value->last_recorded = cycle + length;
            value->record = lane->record.latest;
            value->late_record = value->record;
        }
        return true;
    }
    const DataPoint point = {.t = sample.t, .values = {sample.values[CYCLE_SPIN]}};
    result_queue_add(queue, (Result){.index = lane->index, .point = point});
    if (cycle == value->last_recorded) {
        add_summary(lane, value, queue);
        return false;
    }
    if (cycle == (value->first_recorded + value->last_recorded) / 2) {
        value->late_record = lane->record.latest;
    }
    return true;
}

bool cascade_work(const Plan *plan, CascadeScratch *scratch, atomic_size_t *next,
                  ResultQueue *queue) {
    static const LaneRules rules = {
        .with_neighbours = true, .start = start_value, .at_time = end_cycle};
    for (int i = 0; i < LANE_COUNT; i++) {
        scratch->values[i].scratch = scratch;
        scratch->scheduler.lane[i].notes = &scratch->values[i];
    }
    const bool more = lane_scheduler_work(&rules, plan, &scratch->scheduler, next, queue);
    if (scratch->searching &&
        doubling_search_work(&scratch->search, (int)(SEARCH_SLICE / plan->step_cost))) {
        doublings_add(queue, plan, &scratch->search.best);
        scratch->searching = false;
        queue->progress += 1;
    }
    return more || scratch->searching;
}

bool cascade_prepare(Plan *plan, Error *error) {
    const Scene *scene = &plan->scene;
    const Pendulum pendulum = scene_build_model(scene);
    if (scene->sweep == SWEEP_DRIVE_FREQUENCY && !drive_acts(&pendulum.drive)) {
        error_input(error, "sweep: the frequency makes no difference without a drive; set "
                           "drive_torque, shake_x or shake_y");
        return error_reword(error, "the frequency makes no difference without a drive; set "
                                   "{drive_torque}, {shake_x} or {shake_y}");
    }
    Cost cost = {.step_cost = plan->step_cost};
    for (size_t i = 0; i < (size_t)scene->count; i++) {
        const double value = sweep_value(scene, i);
        const Scene swept = sweep_scene(scene, value);
        Key blamed;
        if (!scene_check(&swept, &blamed, error)) {
            return error_place(error, "at the value %g", value);
        }
        const CascadeCycles cycles = cascade_cycles(scene, value);
        cost.steps += (double)(cycles.most_settling + cycles.recorded) * cycle_step_count(&swept);
        cost.points += (double)cycles.recorded;
    }
    plan->items = sweep_item_count(scene) + 1;
    plan->series = plan->items;
    return plan_check_cost(cost, PLAN_MAX_STEPS, "count of values or duration", error);
}
