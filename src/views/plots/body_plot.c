#include "views/plots/body_plot.h"

#include "base/number.h"
#include "views/common/curve.h"
#include "views/plots/time_plot.h"
#include "views/systems/table.h"

// One body of one pendulum.
typedef struct {
    MeasuredSeries *values;
    Role role;
    const Axes *axes;
    Pen pen;
} Line;

static Point locate(const void *context, const MeasuredPoint *from, const MeasuredPoint *to,
                    double fraction) {
    const Line *line = context;
    return axes_point(line->axes, lerp(from->t, to->t, fraction),
                      lerp(from->values[0], to->values[0], fraction));
}

static Pen pen_of(const void *context, double age) {
    (void)age;
    const Line *line = context;
    return line->pen;
}

static MeasuredSeries *values_of(const Frame *frame, const BodyPlot *plot, Role role, int body) {
    // The title with the number 0 is the id of the plot itself.
    const UiId id = ui_id(plot->title, 1 + body * MAX_SHOWN + (int)role);
    const MeasureSpec spec = {.series = &frame->experiment->history.series[role],
                              .revision = frame->experiment->revisions,
                              .measure = plot->measure,
                              .choice = body};
    return measured_series_get(frame->ui, id, spec);
}

static void include(Axis *range, double value) {
    if (value < range->low) {
        range->low = value;
    }
    if (value > range->high) {
        range->high = value;
    }
}

static void widen(Axis *range, MeasuredSeries *values, const SeriesPoint *shown, double from,
                  double to) {
    const int64_t end = series_after(values->spec.series, to);
    for (int64_t i = series_after(values->spec.series, from); i < end; i++) {
        include(range, measured_series_at(values, i)->values[0]);
    }
    // After a change while paused, no point of the series has the new value yet.
    if (shown->t <= to) {
        include(range, measured_series_measure(values, shown).values[0]);
    }
}

static int body_count(const Frame *frame) {
    return frame->experiment->run.pendulums[ROLE_A].bodies.count;
}

Axis body_plot_range(const Frame *frame, const BodyPlot *plot, double from, double to) {
    Axis range = {0};
    for (Role role = 0; role < run_shown_count(&frame->experiment->run); role++) {
        const SeriesPoint shown = experiment_shown_point(frame->experiment, role);
        for (int body = plot->first_body; body < body_count(frame); body++) {
            widen(&range, values_of(frame, plot, role, body), &shown, from, to);
        }
    }
    return range;
}

// "upper θ₁".
static Text name_of(const Frame *frame, const BodyPlot *plot, int body) {
    const char *name = system_view(frame->scene)->body_names[body];
    const char *symbol = plot->symbol(&frame->experiment->run.pendulums[ROLE_A], body);
    return text_format("%s%s%s", name, name[0] ? " " : "", symbol);
}

static Color color_of(const Theme *theme, int body, bool angular) {
    if (body > 0) {
        return theme->good;
    }
    // Among the forces on the stage, violet is a weight.
    return angular ? theme->violet : theme->text;
}

// The legend goes under the title if there is no room beside it. Returns the room that is left.
static Rect draw_card(Frame *frame, Rect rect, const BodyPlot *plot, bool angular) {
    const bool names_twin = run_has_twin(&frame->experiment->run) && rect.w > 340;
    const Text title = text_format("%s%s", plot->title, names_twin ? ", B faint" : "");
    Card card = ui_card(frame->ui, rect, title.s);
    if (card.header.w < 80 * body_count(frame) - 10) {
        card.header = rect_cut_top(&card.body, 14);
    }
    for (int body = body_count(frame) - 1; body >= plot->first_body; body--) {
        ui_legend(frame->ui, &card.header, color_of(frame->theme, body, angular),
                  name_of(frame, plot, body).s);
    }
    return card.body;
}

// A's line ends in a dot.
static void draw_line(Frame *frame, const Line *line) {
    const Axes *axes = line->axes;
    const bool angular = axes->y.kind == AXIS_DEGREES;
    const SeriesPoint shown = experiment_shown_point(frame->experiment, line->role);
    const Curve curve = {.points = line->values,
                         .last = &shown,
                         .from = axes->x.low,
                         .to = fmin(axes->x.high + RUN_SAMPLE_S, shown.t),
                         .area = axes->area,
                         .wrap_y = angular && axes->y.high == 180,
                         .locate = locate,
                         .pen = pen_of,
                         .context = line};
    curve_draw(frame->canvas, &curve);

    const double value = measured_series_measure(line->values, &shown).values[0];
    const Point end = axes_point(axes, shown.t, angular ? remainder(value, 360) : value);
    if (line->role == ROLE_A && rect_contains(rect_inset(axes->area, -1, -1), end)) {
        canvas_disc(frame->canvas, end, 3, line->pen.color);
    }
}

static void draw_lines(Frame *frame, const BodyPlot *plot, const Axes *axes, Role role) {
    for (int body = plot->first_body; body < body_count(frame); body++) {
        const Color color = color_of(frame->theme, body, axes->y.kind == AXIS_DEGREES);
        const Pen pen = role == ROLE_A ? (Pen){1.6, color} : (Pen){1.1, color_faded(color, 0.55)};
        const Line line = {
            .values = values_of(frame, plot, role, body), .role = role, .axes = axes, .pen = pen};
        draw_line(frame, &line);
    }
}

static void draw_read_out(Frame *frame, const BodyPlot *plot, const Axes *axes) {
    int64_t index = 0;
    if (!time_plot_pick(frame, ui_id(plot->title, 0), axes, &index)) {
        return;
    }
    Text lines = {""};
    for (int body = plot->first_body; body < body_count(frame); body++) {
        const double value =
            measured_series_at(values_of(frame, plot, ROLE_A, body), index)->values[0];
        const Text number = axes->y.kind == AXIS_DEGREES ? number_fixed(remainder(value, 360), 1)
                                                         : number_short(value, 4);
        text_append(lines.s, sizeof lines.s, "%s = %s%s\n", name_of(frame, plot, body).s, number.s,
                    plot->unit);
    }
    time_plot_read_out(frame, axes, history_time(&frame->experiment->history, index), lines.s);
}

void body_plot_draw(Frame *frame, Rect rect, const BodyPlot *plot, Axis axis) {
    const Rect body = draw_card(frame, rect, plot, axis.kind == AXIS_DEGREES);
    const Axes axes = axes_draw(frame->ui, body, time_plot_window(frame), axis);
    // B first, so that A lies on top.
    if (run_has_twin(&frame->experiment->run)) {
        draw_lines(frame, plot, &axes, ROLE_B);
    }
    draw_lines(frame, plot, &axes, ROLE_A);
    draw_read_out(frame, plot, &axes);
}
