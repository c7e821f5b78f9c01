#include "analysis/resonance.h"

#include "analysis/cycle_step.h"
#include "analysis/lanes.h"
#include "analysis/resonance_dwell.h"
#include "analysis/resonance_range.h"
#include "analysis/small_swings.h"
#include "base/number.h"
#include "base/util.h"
#include "scene/scene_build.h"
#include "scene/value.h"

enum { SLICE = 4096 }; // steps of the lanes, at the cost of two bodies
enum { COARSE_COUNT = 41 };

// With `duration = auto`: a stay lasts for at most so many decay times, and a sweep for so many
// steps. The first stay, which starts from rest, may last several times as long.
#define USUAL_DECAYS 12
#define USUAL_STEPS 4e7
#define FIRST_STAYS 10
#define MOST_STEPS 1e10

// rad. A vertical shake leaves a pendulum hanging that has not been disturbed.
#define DISTURBANCE 1e-4

// One sweep, in the lane of its number.
typedef struct {
    ResonanceRange range;
    size_t done; // frequencies
    double frequency, t;
    Pendulum pendulum;
    int steps_in_look, steps_left;
    Dwell dwell;
} Sweep;

typedef struct {
    bool started;
    double decay; // 1/s
    Sweep sweeps[RESONANCE_SWEEPS];
    Lanes lanes;
} Scratch;

static bool is_moving(const Sweep *sweep) {
    return sweep->done < sweep->range.count;
}

// The scene at one frequency (Hz), started from `state`.
static Scene scene_at(const Scene *scene, double frequency, const State *state) {
    Scene own = *scene;
    own.drive_frequency = frequency;
    scene_build_set_start(&own, state);
    return own;
}

static double steps_in_look(const Scene *scene) {
    return ceil(cycle_step_count(scene) / DWELL_LOOKS_IN_CYCLE);
}

static void start_frequency(Scratch *scratch, const Plan *plan, int lane, State state) {
    Sweep *sweep = &scratch->sweeps[lane];
    const bool rises = lane % RESONANCE_DIRECTIONS == RESONANCE_UP;
    sweep->frequency = resonance_range_frequency(
        sweep->range, rises ? sweep->done : sweep->range.count - 1 - sweep->done);
    if (plan->scene.drive_torque == 0 && plan->scene.shake_x == 0 &&
        fabs(state.q[0]) < DISTURBANCE) {
        state.q[0] += 2 * DISTURBANCE;
    }
    const Scene scene = scene_at(&plan->scene, sweep->frequency, &state);
    sweep->steps_in_look = (int)steps_in_look(&scene);
    sweep->steps_left = sweep->steps_in_look;
    Pendulum *pendulum = &sweep->pendulum;
    *pendulum = scene_build_pendulum(&scene, &state);
    pendulum->dt = drive_period(&pendulum->drive) / DWELL_LOOKS_IN_CYCLE / sweep->steps_in_look;
    sweep->dwell = dwell_start(pendulum, &state, scratch->decay,
                               plan->duration * (sweep->done == 0 ? FIRST_STAYS : 1));
    if (!scratch->started) {
        lanes_init(&scratch->lanes, plan->simd, pendulum, &state);
        scratch->started = true;
    }
    lanes_load(&scratch->lanes, lane, pendulum, &state);
}

static void start_sweeps(Scratch *scratch, const Plan *plan) {
    const SmallSwings swings = small_swings_of(&plan->scene);
    const ResonanceRange range = resonance_range(&plan->scene);
    scratch->decay = swings.decay;
    for (int lane = 0; lane < RESONANCE_SWEEPS; lane++) {
        Sweep *sweep = &scratch->sweeps[lane];
        sweep->range = range;
        if (lane >= RESONANCE_DIRECTIONS) {
            sweep->range.count = range.count / 2 > COARSE_COUNT ? COARSE_COUNT : 0;
        }
        if (is_moving(sweep)) {
            start_frequency(scratch, plan, lane, swings.hanging);
        }
    }
}

static void add_point(Sweep *sweep, size_t series, const State *state, ResultQueue *queue) {
    const SwingKind kind = dwell_kind(&sweep->dwell);
    const double amplitude = kind == SWING_OVER_THE_TOP ? NAN : dwell_amplitude(&sweep->dwell);
    sweep->t += 2 * (double)sweep->dwell.pairs / sweep->frequency;
    for (int i = 0; i < sweep->pendulum.coordinates.count; i++) {
        const DataPoint part = {.t = sweep->t, .values = {state->q[i], state->v[i]}};
        result_queue_add(queue, (Result){.index = RESONANCE_SWEEPS + series, .point = part});
    }
    const DataPoint point = {.t = sweep->t,
                             .values = {[RESONANCE_FREQUENCY] = sweep->frequency,
                                        [RESONANCE_AMPLITUDE] = amplitude,
                                        [RESONANCE_KIND] = kind}};
    result_queue_add(queue, (Result){.index = series, .point = point});
    if (series < RESONANCE_DIRECTIONS) {
        queue->progress += 1 / (RESONANCE_DIRECTIONS * (double)sweep->range.count);
    }
    sweep->done++;
}

static void look(Scratch *scratch, const Plan *plan, int lane, ResultQueue *queue) {
    Sweep *sweep = &scratch->sweeps[lane];
    State state = {0};
    lanes_read(&scratch->lanes, &scratch->lanes.now, lane, &state);
    sweep->steps_left = sweep->steps_in_look;
    if (!dwell_look(&sweep->dwell, &sweep->pendulum, &state)) {
        return;
    }
    if (!result_queue_check_spin(queue, &sweep->pendulum, &state)) {
        sweep->done = sweep->range.count;
    } else if (!dwell_is_over(&sweep->dwell)) {
        lanes_load(&scratch->lanes, lane, &sweep->pendulum, &state);
        return;
    } else {
        add_point(sweep, (size_t)lane, &state, queue);
    }
    if (is_moving(sweep)) {
        start_frequency(scratch, plan, lane, state);
    } else {
        lanes_idle(&scratch->lanes, lane);
    }
}

// Steps until some sweep is due for a look. Returns the steps, or 0 if all have ended.
static int advance(Scratch *scratch, const Plan *plan, int steps, ResultQueue *queue) {
    int count = 0;
    for (int lane = 0; lane < RESONANCE_SWEEPS; lane++) {
        const Sweep *sweep = &scratch->sweeps[lane];
        if (is_moving(sweep)) {
            steps = sweep->steps_left < steps ? sweep->steps_left : steps;
            count = lane + 1;
        }
    }
    const int taken = count > 0 ? lanes_advance(&scratch->lanes, count, steps) : 0;
    for (int lane = 0; lane < count; lane++) {
        Sweep *sweep = &scratch->sweeps[lane];
        sweep->steps_left -= taken;
        if (is_moving(sweep) && sweep->steps_left == 0) {
            look(scratch, plan, lane, queue);
        }
    }
    return taken;
}

// A sweep cannot be parted, so there is one item, whose sweeps move side by side.
static bool work(const Plan *plan, void *memory, atomic_size_t *next, ResultQueue *queue) {
    Scratch *scratch = memory;
    if (!scratch->started) {
        if (atomic_fetch_add(next, 1) > 0) {
            return false;
        }
        start_sweeps(scratch, plan);
    }
    for (int budget = (int)ceil(SLICE / plan->step_cost); budget > 0;) {
        const int taken = advance(scratch, plan, budget, queue);
        if (taken == 0) {
            return false;
        }
        budget -= taken;
    }
    return true;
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
        const Scene own = scene_at(scene, resonance_range_frequency(few, i), &swings.hanging);
        Cost unused = {0};
        if (!plan_add_cost(plan, &own, 1, &unused, error)) {
            return error_place(error, "at %g Hz", own.drive_frequency);
        }
        const double steps = DWELL_LOOKS_IN_CYCLE * steps_in_look(&own) * plan->step_cost;
        cycle += steps * (double)range.count / (double)few.count;
        second += steps * own.drive_frequency * (double)range.count / (double)few.count;
    }
    if (isnan(scene->duration)) {
        plan->duration = number_rounded(fmin(USUAL_DECAYS / swings.decay, USUAL_STEPS / second), 2);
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
    .work = work,
    .scratch_size = sizeof(Scratch),
};
