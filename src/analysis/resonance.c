#include "analysis/resonance.h"

#include "analysis/small_swings.h"
#include "base/number.h"
#include "base/util.h"
#include "scene/scene_build.h"
#include "scene/value.h"

// With `duration = auto`, a stay lasts for at most so many decay times, and a sweep so many steps.
#define USUAL_DECAYS 12
#define USUAL_STEPS 2e7

#define MOST_STEPS 1e10

double resonance_usual_duration(const Scene *scene) {
    const double decay = small_swings_of(scene).decay;
    return decay > 0 ? USUAL_DECAYS / decay : RESONANCE_DURATION;
}

static bool check_meaning(const Scene *scene, const SmallSwings *swings, Error *error) {
    const Pendulum pendulum = scene_build_model(scene);
    if (!drive_acts(&pendulum.drive)) {
        error_input(error,
                    "a resonance curve shows how the pendulum answers a drive, and this "
                    "scene has none (allowed: drive_torque, shake_x or shake_y other than 0)");
        return error_reword(error, "a resonance curve shows how the pendulum answers a drive; "
                                   "raise {drive_torque} or {shake_x}");
    }
    if (swings->count == 0) {
        error_input(error, "there is no resonance, since gravity does not pull this pendulum back "
                           "to hanging (allowed: g above 0, and a pendulum that is not top-heavy)");
        return error_reword(error, "there is no resonance, since gravity does not pull this "
                                   "pendulum back to hanging");
    }
    if (swings->decay == 0) {
        error_input(error, "without friction the start never dies away, so a swing has no steady "
                           "amplitude (allowed: friction1 above 0)");
        return error_reword(error, "without friction the start never dies away, so a swing has no "
                                   "steady amplitude; raise {friction1}");
    }
    return true;
}

static bool check_end(const char *name, double frequency, Error *error) {
    const KeyRow *row = key_row(KEY_DRIVE_FREQUENCY);
    if (frequency >= row->min && frequency <= row->max) {
        return true;
    }
    const Text allowed = value_range(KEY_DRIVE_FREQUENCY);
    error_input(error, "%s: %g Hz is out of range (allowed: %s)", name, frequency, allowed.s);
    return error_reword(error, "{%s} is out of range (allowed: %s)", name, allowed.s);
}

static bool check_range(ResonanceRange range, Error *error) {
    if (!check_end("from", range.from, error) || !check_end("to", range.to, error)) {
        return false;
    }
    if (range.from < range.to || (range.from == range.to && range.count == 1)) {
        return true;
    }
    error_input(error,
                "from: the sweep runs from %g to %g Hz, which does not rise (allowed: a rising "
                "range, or one value with count = 1)",
                range.from, range.to);
    return error_reword(error, "{from} must be below {to}, or equal to it if {count} is 1");
}

static bool prepare(Plan *plan, Error *error) {
    const Scene *scene = &plan->scene;
    const SmallSwings swings = small_swings_of(scene);
    const ResonanceRange range = resonance_range(scene);
    if (!check_meaning(scene, &swings, error) || !check_range(range, error)) {
        return false;
    }
    // The costs of a second and of a cycle at each frequency, from a few of them.
    const ResonanceRange few = {range.from, range.to, 9};
    double second = 0;
    double cycle = 0;
    for (size_t i = 0; i < few.count; i++) {
        const Scene own =
            resonance_sweeps_scene(scene, resonance_range_frequency(few, i), &swings.hanging);
        Cost unused = {0};
        if (!plan_add_cost(plan, &own, 1, &unused, error)) {
            return error_place(error, "at %g Hz", own.drive_frequency);
        }
        const double steps =
            DWELL_LOOKS_IN_CYCLE * resonance_sweeps_steps_in_look(&own) * plan->step_cost;
        cycle += steps * (double)range.count / (double)few.count;
        second += steps * own.drive_frequency * (double)range.count / (double)few.count;
    }
    if (isnan(scene->duration)) {
        plan->duration =
            number_rounded(fmin(resonance_usual_duration(scene), USUAL_STEPS / second), 2);
    }
    plan->items = 1;
    plan->series = 2 * (size_t)RESONANCE_SWEEPS;
    const Cost cost = {.steps = fmax(second * plan->duration, cycle * DWELL_FEWEST_CYCLES)};
    return plan_check_cost(cost, MOST_STEPS, "count of values or duration", error);
}

static bool sets_key(const Scene *scene, Key key) {
    const bool is_end = key == KEY_FROM || key == KEY_TO;
    return key == KEY_DRIVE_FREQUENCY || (is_end && !keys_leave_range_to_resonance(scene));
}

const Instrument resonance_instrument = {
    .name = "a resonance curve",
    .view = VIEW_RESONANCE,
    .duration = RESONANCE_DURATION,
    .affects =
        AFFECTS_SYSTEM | AFFECTS_BODIES | AFFECTS_STEPPING | AFFECTS_DURATION | AFFECTS_SWEEP,
    .sets_key = sets_key,
    .prepare = prepare,
    .work = resonance_sweeps_work,
    .scratch_size = sizeof(ResonanceSweeps),
};
