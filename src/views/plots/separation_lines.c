#include "views/plots/separation_lines.h"

#include "views/common/kept_style.h"
#include "views/plots/separation_curve.h"
#include "views/plots/time_plot.h"

double separation_lines_value(const void *context, int line, double t) {
    const SeparationLines *lines = context;
    return t <= lines->items[line].end ? separation_curve_value(lines->items[line].log, t) : NAN;
}

// Whether they agree at the last moment that both have.
static bool are_alike(const SeparationLog *one, const SeparationLog *other) {
    const SeparationLog *coarse = one->halvings > other->halvings ? one : other;
    const SeparationLog *fine = coarse == one ? other : one;
    for (int i = coarse->count - 1; i >= 0; i--) {
        const double value = separation_curve_value(fine, coarse->points[i].t);
        if (!isnan(value)) {
            return fabs(value - coarse->points[i].decades) < 1e-6;
        }
    }
    return false;
}

static bool is_kept(const Frame *frame, const SeparationLog *log) {
    for (int i = 0; i < frame->kept->count; i++) {
        if (are_alike(log, &frame->kept->runs[i].experiment->separation)) {
            return true;
        }
    }
    return false;
}

// The newest is solid. The others take dashes that no kept run has, or else grow fainter.
static Pen earlier_pen(const Frame *frame, int age) {
    bool taken[DASH_COUNT] = {false};
    for (int i = 0; i < frame->kept->count; i++) {
        taken[kept_style_pen(frame, &frame->kept->runs[i]).dash] = true;
    }
    const Theme *theme = frame->theme;
    int skipped = 0;
    for (Dash dash = DASH_NONE; dash < DASH_COUNT; dash++) {
        if (!taken[dash] && skipped++ == age) {
            return (Pen){1, color_mix(theme->card, theme->quiet, theme->patterned ? 1 : 0.75),
                         dash};
        }
    }
    return (Pen){1, color_mix(theme->card, theme->quiet, 0.75 - 0.22 * age)};
}

SeparationLines separation_lines_of(const Frame *frame, int most_labels) {
    const Experiment *experiment = frame->experiment;
    const Pen present = {frame->theme->patterned ? 2 : 1.5, frame->theme->text};
    SeparationLines lines = {
        .items = {{&experiment->separation, experiment->shown.moment.t, present}}, .count = 1};
    for (int i = 0; i < EXPERIMENT_EARLIER_RUNS && lines.count < most_labels; i++) {
        const SeparationLog *log = &experiment->earlier_runs[i];
        if (log->count > 0 && !is_kept(frame, log)) {
            lines.items[lines.count] =
                (SeparationLine){log, INFINITY, earlier_pen(frame, lines.count - 1)};
            lines.labelled = ++lines.count;
        }
    }
    for (int i = 0; i < frame->kept->count; i++) {
        const KeptRun *run = &frame->kept->runs[i];
        lines.items[lines.count++] =
            (SeparationLine){&run->experiment->separation, time_plot_kept_end(frame, run),
                             kept_style_pen(frame, run)};
    }
    return lines;
}
