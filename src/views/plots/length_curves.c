#include "views/plots/length_curves.h"

#include "base/number.h"
#include "physics/polar.h"
#include "views/common/kept_style.h"
#include "views/common/quantity_style.h"
#include "views/plots/plot_runs.h"
#include "views/plots/time_curve.h"
#include "views/plots/time_plot.h"

enum { LABEL_GAP = 6, AXES_MARGIN = 6 }; // layout units

static const char *symbol_of(const Frame *frame) {
    const Coordinates coordinates = frame->experiment->run.pendulums[ROLE_A].coordinates;
    return coordinates.list[POLAR_LENGTH].symbols[VARIABLE_POSITION];
}

static Pen pen_of(const Theme *theme, Role role) {
    const Pen pen = quantity_style_body_pen(theme, POLAR_LENGTH);
    return role == ROLE_A ? pen : quantity_style_of_twin(theme, pen);
}

LegendEntry length_curves_legend(const Frame *frame) {
    return (LegendEntry){text_format("%s", symbol_of(frame)), pen_of(frame->theme, ROLE_A)};
}

static Text length_text(double length) {
    return text_format("%s m", number_short(length, 6).s);
}

static TextStyle label_style(const Frame *frame) {
    return (TextStyle){UI_SMALL, pen_of(frame->theme, ROLE_A).color};
}

void length_curves_cut_axis(const Frame *frame, Rect *body) {
    const Axis axis = plot_runs_length_axis(frame);
    double widest = 0;
    for (int i = 0; i <= 2 && !axis.unnumbered; i++) {
        const Text label = length_text(lerp(axis.low, axis.high, i / 2.0));
        widest = fmax(widest, canvas_text_width(frame->canvas, label_style(frame), label.s));
    }
    rect_cut_right(body, fmax(0, widest + LABEL_GAP - AXES_MARGIN));
}

// At the ends and in the middle, where the angle is zero.
static void draw_ticks(Frame *frame, const Axes *axes) {
    const int apart = axes->area.h < 3 * UI_SMALL ? 2 : 1;
    for (int i = 0; i <= 2 && !axes->y.unnumbered; i += apart) {
        const double length = lerp(axes->y.low, axes->y.high, i / 2.0);
        // The ends lean inward, clear of the legend and the title of the time.
        const Point at =
            point_moved(axes_point(axes, axes->x.high, length), LABEL_GAP, 3 * (i - 1));
        canvas_text_draw(frame->canvas, at, label_style(frame), length_text(length).s);
    }
}

static void measure(const SeriesPoint *point, int choice, double *values) {
    (void)choice;
    values[0] = point->motion.state.q[POLAR_LENGTH];
}

// `number` tells apart the pendulums whose values are kept from frame to frame.
static MeasuredSeries *values_of(Frame *frame, const Experiment *experiment, Role role,
                                 int number) {
    const MeasureSpec spec = {.series = &experiment->history.series[role],
                              .revision = experiment->revisions,
                              .measure = measure};
    return measured_series_get(frame->ui, ui_id("lengths", number), spec);
}

static void draw_kept(Frame *frame, const Axes *axes, const KeptRun *run) {
    Pen pen = kept_style_pen(frame, run);
    pen.width *= frame->theme->patterned ? 0.6 : 1;
    pen.color = color_mix(pen.color, pen_of(frame->theme, ROLE_A).color, 0.4);
    const TimeCurve curve = {.values =
                                 values_of(frame, run->experiment, ROLE_A, MAX_SHOWN + run->mark),
                             .end = time_plot_kept_end(frame, run),
                             .axes = axes,
                             .pen = pen};
    time_curve_draw(frame->canvas, &curve);
}

static void draw_present(Frame *frame, const Axes *axes, Role role) {
    const SeriesPoint shown = experiment_shown_point(frame->experiment, role);
    const TimeCurve curve = {.values = values_of(frame, frame->experiment, role, (int)role),
                             .last = &shown,
                             .end = shown.t,
                             .axes = axes,
                             .pen = pen_of(frame->theme, role)};
    time_curve_draw(frame->canvas, &curve);
    const Point end = axes_point(axes, shown.t, shown.motion.state.q[POLAR_LENGTH]);
    if (role == ROLE_A && rect_contains(rect_inset(axes->area, -1, -1), end)) {
        canvas_disc(frame->canvas, end, 3, curve.pen.color);
    }
}

void length_curves_draw(Frame *frame, const Axes *angles) {
    const Axes axes = {.area = angles->area, .x = angles->x, .y = plot_runs_length_axis(frame)};
    draw_ticks(frame, &axes);
    for (int i = 0; i < frame->kept->count; i++) {
        if (plot_runs_may_show_length(frame, &frame->kept->runs[i])) {
            draw_kept(frame, &axes, &frame->kept->runs[i]);
        }
    }
    for (int role = (int)run_shown_count(&frame->experiment->run) - 1; role >= 0; role--) {
        draw_present(frame, &axes, (Role)role);
    }
}

Text length_curves_read_out(const Frame *frame, int64_t index) {
    if (plot_runs_length_axis(frame).unnumbered) {
        return (Text){""};
    }
    SeriesPoint point = {0};
    series_read(&frame->experiment->history.series[ROLE_A], index, &point);
    return text_format("%s = %s m\n", symbol_of(frame),
                       number_short(point.motion.state.q[POLAR_LENGTH], 4).s);
}
