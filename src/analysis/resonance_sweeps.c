#include "analysis/resonance_sweeps.h"

#include "analysis/cycle_step.h"
#include "analysis/small_swings.h"
#include "scene/scene_build.h"

#include <math.h>

enum { SLICE = 4096 }; // steps of the lanes, at the cost of two bodies
enum { COARSE_COUNT = 41 };

// The first frequency starts from rest, so its stay may last this many times as long. With
// `duration = auto`, a swing that ceases to be steady gets more stays, to finish a jump.
enum { FIRST_STAYS = 10, EXTRA_STAYS = 3 };

// rad. A vertical shake leaves a pendulum hanging that has not been disturbed.
#define DISTURBANCE 1e-4

static bool is_moving(const ResonanceSweep *sweep) {
    return sweep->done < sweep->range.count;
}

Scene resonance_sweeps_scene(const Scene *scene, double frequency, const State *state) {
    Scene own = *scene;
    own.drive_frequency = frequency;
    scene_build_set_start(&own, state);
    return own;
}

double resonance_sweeps_steps_in_look(const Scene *scene) {
    return ceil(cycle_step_count(scene) / DWELL_LOOKS_IN_CYCLE);
}

static void start_frequency(ResonanceSweeps *scratch, const Plan *plan, int lane, State state) {
    ResonanceSweep *sweep = &scratch->sweeps[lane];
    const bool rises = lane % RESONANCE_DIRECTIONS == RESONANCE_UP;
    sweep->frequency = resonance_range_frequency(
        sweep->range, rises ? sweep->done : sweep->range.count - 1 - sweep->done);
    if (plan->scene.drive_torque == 0 && plan->scene.shake_x == 0 &&
        fabs(state.q[0]) < DISTURBANCE) {
        state.q[0] += 2 * DISTURBANCE;
    }
    const Scene scene = resonance_sweeps_scene(&plan->scene, sweep->frequency, &state);
    sweep->steps_in_look = (int)resonance_sweeps_steps_in_look(&scene);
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

static void start_sweeps(ResonanceSweeps *scratch, const Plan *plan) {
    const SmallSwings swings = small_swings_of(&plan->scene);
    const ResonanceRange range = resonance_range(&plan->scene);
    scratch->decay = swings.decay;
    for (int lane = 0; lane < RESONANCE_SWEEPS; lane++) {
        ResonanceSweep *sweep = &scratch->sweeps[lane];
        sweep->range = range;
        if (lane >= RESONANCE_DIRECTIONS) {
            sweep->range.count = range.count / 2 > COARSE_COUNT ? COARSE_COUNT : 0;
        }
        if (is_moving(sweep)) {
            start_frequency(scratch, plan, lane, swings.hanging);
        }
    }
}

static void add_point(ResonanceSweep *sweep, size_t series, const State *state,
                      ResultQueue *queue) {
    const SwingKind kind = dwell_kind(&sweep->dwell);
    const double amplitude = kind == SWING_OVER_THE_TOP ? NAN : dwell_amplitude(&sweep->dwell);
    sweep->stays_left = kind == SWING_STEADY ? EXTRA_STAYS : 0;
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

static void look(ResonanceSweeps *scratch, const Plan *plan, int lane, ResultQueue *queue) {
    ResonanceSweep *sweep = &scratch->sweeps[lane];
    State state = {0};
    lanes_read(&scratch->lanes, &scratch->lanes.now, lane, &state);
    sweep->steps_left = sweep->steps_in_look;
    if (!dwell_look(&sweep->dwell, &sweep->pendulum, &state)) {
        return;
    }
    sweep->t += 2 / sweep->frequency;
    if (dwell_is_over(&sweep->dwell) && dwell_kind(&sweep->dwell) == SWING_UNSTEADY &&
        sweep->stays_left > 0 && isnan(plan->scene.duration)) {
        sweep->stays_left--;
        sweep->dwell = dwell_start(&sweep->pendulum, &state, scratch->decay, plan->duration);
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
static int advance(ResonanceSweeps *scratch, const Plan *plan, int steps, ResultQueue *queue) {
    int count = 0;
    for (int lane = 0; lane < RESONANCE_SWEEPS; lane++) {
        const ResonanceSweep *sweep = &scratch->sweeps[lane];
        if (is_moving(sweep)) {
            steps = sweep->steps_left < steps ? sweep->steps_left : steps;
            count = lane + 1;
        }
    }
    const int taken = count > 0 ? lanes_advance(&scratch->lanes, count, steps) : 0;
    for (int lane = 0; lane < count; lane++) {
        ResonanceSweep *sweep = &scratch->sweeps[lane];
        sweep->steps_left -= taken;
        if (is_moving(sweep) && sweep->steps_left == 0) {
            look(scratch, plan, lane, queue);
        }
    }
    return taken;
}

// A sweep cannot be parted, so there is one item, whose sweeps move side by side.
bool resonance_sweeps_work(const Plan *plan, void *memory, atomic_size_t *next,
                           ResultQueue *queue) {
    ResonanceSweeps *scratch = memory;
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
