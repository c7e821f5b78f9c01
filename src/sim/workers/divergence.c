#include "sim/workers/divergence.h"

#include "analysis/growth_fit.h"
#include "analysis/verdict.h"
#include "base/util.h"
#include "scene/scene_check.h"
#include "scene/twin.h"
#include "sim/run.h"

enum { STEPS_IN_SLICE = 8192 };
#define MAX_POINTS 1e5
#define STANDARD_NUDGE 1e-8 // rad

typedef struct {
    bool started;
    Run run;
    double pace;        // rad/s
    int64_t next_point; // its tick
} Scratch;

Scene divergence_standard(const Scene *scene) {
    Scene standard = *scene;
    standard.nudge_in = NUDGE_THETA2;
    standard.twin_method = TWIN_METHOD_SAME;
    const Key nudged = twin_nudged_key(&standard);
    const bool has_room = key_get(scene, nudged) < key_row(nudged)->max;
    standard.nudge = degrees(has_room ? STANDARD_NUDGE : -STANDARD_NUDGE);
    return standard;
}

static double scaled_separation(const Run *run, double pace) {
    const Coordinates coordinates = run->pendulums[ROLE_A].coordinates;
    State a = run->now.motions[ROLE_A].state;
    State b = run->now.motions[ROLE_B].state;
    for (int i = 0; i < coordinates.count; i++) {
        a.v[i] *= GROWTH_FIT_PACE / pace;
        b.v[i] *= GROWTH_FIT_PACE / pace;
    }
    return state_separation(coordinates, &a, &b);
}

// Steps toward the next point, but not past the tick `pause`. False once the run is over.
static bool advance(Scratch *scratch, const Plan *plan, int64_t pause, ResultQueue *queue) {
    Run *run = &scratch->run;
    if (!run_advance(run, scratch->next_point < pause ? scratch->next_point : pause)) {
        return false;
    }
    if (run->now.ticks < scratch->next_point) {
        return true;
    }
    const DataPoint point = {
        .t = run->now.t,
        .values = {[SEPARATION_PLAIN] = run_separation(run, &run->now),
                   [SEPARATION_SCALED] = scaled_separation(run, scratch->pace)}};
    result_queue_add(queue, (Result){.point = point});
    const int64_t last = run_tick_at(run, plan->duration);
    const int64_t row = run_next_row(run, fmax(RUN_SAMPLE_S, plan->duration / MAX_POINTS));
    scratch->next_point = row < last ? row : last;
    return run->now.ticks < last;
}

static bool work(const Plan *plan, void *memory, atomic_size_t *next, ResultQueue *queue) {
    Scratch *scratch = memory;
    Run *run = &scratch->run;
    if (!scratch->started) {
        if (atomic_fetch_add(next, 1) > 0) {
            return false;
        }
        scratch->started = true;
        *run = run_start(&plan->scene, false);
        scratch->pace = verdict_pace(&run->pendulums[ROLE_A], &run->now.motions[ROLE_A].state);
    }
    const int64_t first = run->now.ticks;
    const int64_t pause = first + 1 + (int64_t)(STEPS_IN_SLICE / run_tick_cost(run));
    bool more = true;
    while (more && run->now.ticks < pause) {
        more = advance(scratch, plan, pause, queue);
    }
    const int64_t last = run_tick_at(run, plan->duration);
    queue->progress += (double)(run->now.ticks - first) / fmax(1, (double)last);
    queue->drift = run->now.energy_error;
    queue->blown_up = run->blown_up;
    queue->outran_step = run->blown_up && run_is_driven(run);
    return more;
}

static bool prepare(Plan *plan, Error *error) {
    plan->items = 1;
    plan->series = 1;
    plan->scene.twin = TWIN_OVERLAY;
    Key blamed;
    if (!scene_check(&plan->scene, &blamed, error)) {
        return false;
    }
    const Run run = run_start(&plan->scene, false);
    plan->step_cost = plan_step_cost(&run.pendulums[ROLE_A]);
    return run_check_length(&run, plan->duration, "duration", error);
}

const Instrument divergence_instrument = {
    .name = "a divergence plot",
    .view = VIEW_DIVERGENCE,
    .duration = DIVERGENCE_DURATION,
    .any_method = true,
    .affects = AFFECTS_MOTION | AFFECTS_DURATION | AFFECTS_TWIN,
    .prepare = prepare,
    .work = work,
    .scratch_size = sizeof(Scratch),
};
