#include "export/handout_figure.h"

#include "export/workload.h"
#include "sim/history.h"

static const double open_ended_s = 10; // shown of a step that has no `pause_at`
static const double drawing_s = 0.03;  // of work
static const double instrument_s = 1;  // likewise; only its own pace tells more

bool handout_figure_is_sketch(const HandoutSpec *spec, int step) {
    const Step *own = &spec->lesson->steps[step];
    const bool asks = own->question[0] || own->choice_count > 0;
    return !spec->answers && (own->figure == FIGURE_AUTO ? asks : own->figure == FIGURE_START);
}

double handout_figure_time(const HandoutSpec *spec, int step) {
    if (handout_figure_is_sketch(spec, step)) {
        return 0;
    }
    const double pause_at = spec->lesson->steps[step].pause_at;
    return isfinite(pause_at) ? pause_at : open_ended_s;
}

WordList handout_figure_plots(const Scene *scene) {
    WordList plots = {0};
    for (int i = 0; i < scene->plots.count; i++) {
        const int plot = scene->plots.items[i];
        if (scene->twin != TWIN_OFF || (plot != PLOT_SEPARATION && plot != PLOT_GAP)) {
            plots.items[plots.count++] = plot;
        }
    }
    return plots;
}

FigureShape handout_figure_shape(const Step *step) {
    const Scene *scene = &step->scene;
    const FigureShape tall = {0.6, 0.6};
    const FigureShape middling = {0.46, 0.6};
    const int plots = handout_figure_plots(scene).count;
    if (scene->view != VIEW_SWING && step->names_plots && plots > 0) {
        return tall;
    }
    if (scene->view == VIEW_EQUATIONS) {
        return scene->equations == EQUATIONS_ALL ? tall : middling;
    }
    if (scene->view == VIEW_RECORDING) {
        return (FigureShape){0.36, 0.44};
    }
    if (scene->view != VIEW_SWING) {
        return middling;
    }
    if (plots > 1) {
        return plots > 2 ? tall : middling;
    }
    // A taller pendulum would leave its plot too narrow.
    return (FigureShape){0.33, plots > 0 ? 0.42 : 0.6};
}

// Of the most work that one picture may be, with the runs that it compares.
static double share_of_limit(const HandoutSpec *spec, int step) {
    const Step *steps = spec->lesson->steps;
    const double t = handout_figure_time(spec, step);
    double share = t / workload_longest_motion(&steps[step].scene);
    for (int i = 0; i < steps[step].compared_count; i++) {
        const Step *earlier = &steps[steps[step].compared[i]];
        const double until =
            fmax(t, isfinite(earlier->pause_at) ? earlier->pause_at : open_ended_s);
        Scene alone = earlier->scene;
        alone.cloud = 0;
        share += fmin(until, HISTORY_KEPT * RUN_SAMPLE_S) / workload_longest_motion(&alone);
    }
    return share;
}

bool handout_figure_check_work(const HandoutSpec *spec, Error *error) {
    double share = 0;
    for (int step = 0; step < spec->lesson->step_count; step++) {
        if (!workload_check_time(lesson_scene(spec->lesson, step), handout_figure_time(spec, step),
                                 text_format("step %d: pause_at", step + 1).s, error)) {
            return false;
        }
        share += share_of_limit(spec, step);
    }
    if (share > 1) {
        return error_input(error,
                           "the figures together are %.3g times the work that is allowed, which is "
                           "that of one picture; use an earlier pause_at, a larger dt or a smaller "
                           "cloud",
                           share);
    }
    return true;
}

double handout_figure_guess(const HandoutSpec *spec, int step) {
    const Scene *scene = lesson_scene(spec->lesson, step);
    const bool measures =
        scene->view != VIEW_SWING && scene->view != VIEW_MODES && scene->view != VIEW_EQUATIONS;
    return drawing_s + (measures ? instrument_s : 0) +
           workload_motion_guess(scene, handout_figure_time(spec, step), spec->threads);
}
