#include "views/plots/work_lines.h"

#include "views/common/quantity_style.h"

enum { WORK, BALANCE };

bool work_lines_apply(const SeriesPoint *point) {
    return drive_acts(&point->pendulum->drive) || point->motion.work != 0;
}

static void measure(const SeriesPoint *point, int choice, double *values) {
    (void)choice;
    const Motion *motion = &point->motion;
    const Energy energy = pendulum_energy(point->pendulum, motion);
    values[WORK] = motion->work;
    values[BALANCE] = energy.kinetic + energy.potential + motion->heat - motion->work;
}

static Pen pen_of(const Theme *theme, int line) {
    if (line == WORK) {
        return (Pen){2.2, quantity_style_drive_color(theme)};
    }
    return (Pen){1.6, theme->text, DASH_SHORT};
}

void work_lines_make(const Frame *frame, const SeriesPoint *shown, TimeCurve lines[WORK_LINES]) {
    const MeasureSpec spec = {.series = &frame->experiment->history.series[ROLE_A],
                              .revision = frame->experiment->revisions,
                              .measure = measure};
    MeasuredSeries *values = measured_series_get(frame->ui, ui_id("work lines", 0), spec);
    for (int line = 0; line < WORK_LINES; line++) {
        lines[line] = (TimeCurve){.values = values,
                                  .value = line,
                                  .last = shown,
                                  .end = shown->t,
                                  .pen = pen_of(frame->theme, line)};
    }
    // The cycles of a fast drive lie so close that a bold line would cover the bands.
    const double crowded_period = 0.2; // s
    if (drive_period(&shown->pendulum->drive) < crowded_period) {
        lines[WORK].pen = (Pen){0.7, color_faded(lines[WORK].pen.color, 0.7)};
    }
}

double work_lines_recent_least(const Frame *frame) {
    const double recent_s = 20;
    const SeriesPoint shown = experiment_shown_point(frame->experiment, ROLE_A);
    Axis range = {0};
    if (work_lines_apply(&shown)) {
        TimeCurve lines[WORK_LINES];
        work_lines_make(frame, &shown, lines);
        time_curve_widen(&range, &lines[WORK], shown.t - recent_s, shown.t);
    }
    return range.low;
}

void work_lines_add_legend(const Theme *theme, Legend *legend) {
    legend->entries[legend->count++] = (LegendEntry){.label = {"work"}, .pen = pen_of(theme, WORK)};
    legend->entries[legend->count++] =
        (LegendEntry){.label = {"total − work"}, .pen = pen_of(theme, BALANCE)};
}
