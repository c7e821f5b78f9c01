#include "sim/workers/divergence.h"

#include "scene/setup.h"
#include "sim/run.h"

enum { STEPS_IN_SLICE = 8192 };
#define MAX_MARKS 1e5

typedef struct {
    bool started;
    Run run;
    int64_t due; // the tick of the next mark
} Desk;

Scene divergence_standard(const Scene *scene) {
    Scene standard = *scene;
    standard.nudge_in = NUDGE_THETA2;
    standard.nudge = degrees(scene->theta2 < key_row(KEY_THETA2)->max ? 1e-8 : -1e-8);
    standard.twin_method = TWIN_METHOD_SAME;
    return standard;
}

static bool work(const Plan *plan, void *memory, atomic_size_t *next, ResultQueue *findings) {
    Desk *desk = memory;
    Run *run = &desk->run;
    if (!desk->started) {
        if (atomic_fetch_add(next, 1) > 0) {
            return false;
        }
        desk->started = true;
        *run = run_start(&plan->scene, false);
    }
    const int64_t last = run_tick_at(run, plan->duration);
    const int64_t first = run->now.ticks;
    const int64_t pause =
        first + 1 + STEPS_IN_SLICE / (run->substeps[ROLE_A] + run->substeps[ROLE_B]);
    bool more = true;
    while (more && run->now.ticks < pause) {
        more = run_advance(run, desk->due < pause ? desk->due : pause);
        if (more && run->now.ticks == desk->due) {
            const Motion *motions = run->now.motions;
            const double gap = state_separation(motions[ROLE_A].state, motions[ROLE_B].state);
            result_queue_add(findings, (Result){.mark = {run->now.t, {gap}}});
            const int64_t row = run_next_row(run, fmax(RUN_SAMPLE_S, plan->duration / MAX_MARKS));
            desk->due = row < last ? row : last;
            more = run->now.ticks < last;
        }
    }
    findings->progress += (double)(run->now.ticks - first) / fmax(1, (double)last);
    findings->drift = run->now.energy_error;
    findings->blown_up = run->blown_up;
    return more;
}

static bool prepare(Plan *plan, Error *error) {
    plan->items = 1;
    plan->scene.twin = TWIN_OVERLAY;
    Key blamed;
    if (!setup_check(&plan->scene, &blamed, error)) {
        return false;
    }
    const Run run = run_start(&plan->scene, false);
    return run_check_length(&run, plan->duration, "duration", error);
}

static KeySet keys(const Scene *scene, KeySet usual) {
    (void)scene;
    return usual | PLAN_ANGLES | KEY_BIT(KEY_NUDGE) | KEY_BIT(KEY_NUDGE_IN) |
           KEY_BIT(KEY_TWIN_METHOD);
}

const Instrument divergence_instrument = {.name = "a divergence plot",
                                          .view = VIEW_DIVERGENCE,
                                          .duration = DIVERGENCE_DURATION,
                                          .any_method = true,
                                          .keys = keys,
                                          .prepare = prepare,
                                          .work = work,
                                          .desk_size = sizeof(Desk)};
