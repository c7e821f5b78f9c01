#include "sim/measurement/model_curve.h"

#include "base/memory.h"
#include "base/os/os.h"

#include <stdlib.h>

enum { TICKS_A_ROUND = 500 }; // between looks at the clock

static const double same_time_s = 1e-9;

static double turns_before(const ModelCurve *curve, const Recording *recording, int rod) {
    const double start = curve->run.now.motions[ROLE_A].state.q[rod];
    for (size_t i = curve->first; i < curve->goal; i++) {
        const double measured = recording->frames[i].angles[rod];
        if (!isnan(measured)) {
            return 2 * PI * round((measured - start) / (2 * PI));
        }
    }
    return 0;
}

void model_curve_restart(ModelCurve *curve, const Scene *scene, const Recording *recording) {
    const RecordedFrame *frames = recording->frames;
    Scene alone = *scene;
    alone.twin = TWIN_OFF;
    free(curve->frames);
    *curve = (ModelCurve){.frames = memory_zeroed(recording->count, sizeof(ModelFrame)),
                          .run = run_start(&alone, false),
                          .release = scene->recording.release};
    const size_t nearest = recording_frame_at(recording, curve->release);
    curve->first = nearest + (frames[nearest].t < curve->release - same_time_s ? 1 : 0);
    curve->end = curve->first;
    curve->goal = curve->first;
    while (curve->goal < recording->count && frames[curve->goal].take == frames[nearest].take) {
        curve->goal++;
    }
    for (int rod = 0; rod < recording->rods; rod++) {
        curve->turns[rod] = turns_before(curve, recording, rod);
    }
}

void model_curve_destroy(ModelCurve *curve) {
    free(curve->frames);
    *curve = (ModelCurve){0};
}

// The run is at the last step before `t` (s).
static void add_frame(ModelCurve *curve, double t, int rods) {
    const Run *run = &curve->run;
    Run next = *run;
    run_advance(&next, run->now.ticks + 1);
    const State state = state_between(
        run->pendulums[ROLE_A].coordinates, &run->now.motions[ROLE_A].state,
        &next.now.motions[ROLE_A].state, run->tick, clamp((t - run->now.t) / run->tick, 0, 1));
    for (int rod = 0; rod < rods; rod++) {
        curve->frames[curve->end].angles[rod] = state.q[rod] + curve->turns[rod];
    }
    curve->end++;
}

bool model_curve_work(ModelCurve *curve, const Recording *recording, double seconds) {
    Run *run = &curve->run;
    const double deadline = os_clock() + seconds;
    while (curve->end < curve->goal) {
        const double t = fmax(0, recording->frames[curve->end].t - curve->release);
        const double before = floor(t / run->tick);
        const double reach = fmin(before, (double)run->now.ticks + TICKS_A_ROUND);
        if (!run_advance(run, (int64_t)reach)) {
            curve->goal = curve->end;
        } else if (reach == before) {
            add_frame(curve, t, recording->rods);
        }
        if (os_clock() > deadline) {
            break;
        }
    }
    return curve->end == curve->goal;
}
