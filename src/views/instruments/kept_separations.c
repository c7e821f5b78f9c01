#include "views/instruments/kept_separations.h"

#include "scene/scene_check.h"
#include "views/common/kept_style.h"

enum { STEPS_IN_FRAME = 16384 };

typedef struct {
    bool begun, finished;
    Scene scene;
    double duration; // s
    Run run;
    int64_t samples;
    SeparationLog log;
} Measurement;

static void begin(Measurement *measurement, const Scene *scene, double duration) {
    *measurement = (Measurement){.begun = true, .scene = *scene, .duration = duration};
    measurement->scene.twin = TWIN_OVERLAY;
    Key blamed = 0;
    Error error;
    measurement->finished = !scene_check(&measurement->scene, &blamed, &error);
    if (!measurement->finished) {
        measurement->run = run_start(&measurement->scene, false);
        measurement->finished = !run_check_length(&measurement->run, duration, "duration", &error);
    }
}

// Returns how many steps of cost 1 it took.
static int64_t advance(Measurement *measurement, int64_t most_steps) {
    Run *run = &measurement->run;
    const int64_t steps_in_tick = (int64_t)run_tick_cost(run);
    const int64_t first = run->now.ticks;
    const int64_t pause = first + 1 + most_steps / steps_in_tick;
    while (!measurement->finished && run->now.ticks < pause) {
        const int64_t row = run_next_row(run, RUN_SAMPLE_S);
        const bool sound = run_advance(run, row < pause ? row : pause);
        if (run->now.ticks == row) {
            separation_log_add(&measurement->log, measurement->samples++, run->now.t,
                               run_separation(run, &run->now));
        }
        measurement->finished = !sound || run->now.t >= measurement->duration;
    }
    return (run->now.ticks - first) * steps_in_tick;
}

static void widen(KeptSeparations *separations, const SeparationLog *log) {
    double lowest = log10(separations->least);
    double highest = log10(separations->most);
    bool grown = false;
    for (int i = 0; i < log->count; i++) {
        const SeparationPoint point = log->points[i];
        lowest = fmin(lowest, point.decades);
        highest = fmax(highest, point.decades);
        if (!grown && point.decades > -1) {
            grown = true;
            separations->grown = fmax(separations->grown, point.t);
        }
    }
    separations->least = pow(10, lowest);
    separations->most = pow(10, highest);
}

KeptSeparations kept_separations_update(Frame *frame, double duration) {
    KeptSeparations separations = {.least = 1e-2, .most = 1};
    const bool live = frame->canvas->use == CANVAS_LIVE;
    int64_t steps = STEPS_IN_FRAME;
    for (int i = 0; i < frame->kept->count; i++) {
        const KeptRun *run = &frame->kept->runs[i];
        const Scene *scene = &run->experiment->scene;
        Measurement *measurement =
            ui_memory(frame->ui, ui_id("kept separation", run->mark), sizeof *measurement, NULL);
        if (!measurement->begun || measurement->duration != duration ||
            keys_differ(&measurement->scene, scene, AFFECTS_MOTION | AFFECTS_TWIN)) {
            begin(measurement, scene, duration);
        }
        while (!measurement->finished && (steps > 0 || !live)) {
            steps -= advance(measurement, live ? steps : STEPS_IN_FRAME);
        }
        if (!measurement->finished) {
            ui_animate(frame->ui);
        }
        separations.logs[i] = &measurement->log;
        widen(&separations, &measurement->log);
    }
    return separations;
}

void kept_separations_draw(Frame *frame, const Axes *axes, const KeptSeparations *separations) {
    const Rect outer = canvas_clip(frame->canvas, rect_inset(axes->area, -1, -1));
    for (int i = 0; i < frame->kept->count; i++) {
        const SeparationLog *log = separations->logs[i];
        const Pen pen = kept_style_pen(frame, &frame->kept->runs[i]);
        for (int k = 0; k < log->count && log->points[k].t <= axes->x.high; k++) {
            const double decades = fmax(log->points[k].decades, axes->y.low - 1);
            canvas_to(frame->canvas, axes_point(axes, log->points[k].t, decades), pen);
        }
        canvas_lift(frame->canvas);
    }
    canvas_unclip(frame->canvas, outer);
}
