#include "views/plots/body_plot.h"

#include "base/number.h"
#include "views/common/kept_style.h"
#include "views/common/picked_link.h"
#include "views/common/quantity_style.h"
#include "views/plots/cursors.h"
#include "views/plots/length_curves.h"
#include "views/plots/plot_card.h"
#include "views/plots/plot_runs.h"
#include "views/plots/time_curve.h"
#include "views/plots/time_plot.h"
#include "views/systems/table.h"

enum { RUNS = MAX_SHOWN + KEPT_RUNS };

// One for each body of each pendulum: those of A, then of B, then of the kept runs. The
// links of a long chain that are not picked come last.
typedef struct {
    TimeCurve items[RUNS * MAX_BODIES];
    int count;
    SeriesPoint shown[MAX_SHOWN];
} Lines;

static int body_count(const Experiment *experiment) {
    return experiment->run.pendulums[ROLE_A].bodies.count;
}

static int first_body(const BodyPlot *plot, const Experiment *experiment) {
    return plot->is_force ? system_view(&experiment->scene)->first_tension : 0;
}

// `run` tells apart the pendulums whose values are kept from frame to frame.
static MeasuredSeries *values_of(const Frame *frame, const BodyPlot *plot, MeasureSpec spec,
                                 int run) {
    spec.measure = plot->measure;
    // No run but A has more than a few lines at once. The number 0 is the id of the plot itself.
    const int slot = run == ROLE_A ? spec.choice : spec.choice % PICKED_LINK_FEW;
    return measured_series_get(frame->ui, ui_id(plot->quantity, 1 + slot * RUNS + run), spec);
}

// Where either chain is long, another run is compared by the picked link alone, or by its last.
static bool is_compared(const Frame *frame, const Experiment *other, int body) {
    if (!picked_link_stands_out(frame->scene) && !picked_link_stands_out(&other->scene)) {
        return true;
    }
    const int last = body_count(other) - 1;
    return body == (picked_link_is_all(frame->scene)
                        ? last
                        : (int)fmin(picked_link_body(frame->scene), last));
}

// In a long chain the picked link is bold, and the others lie faintly behind it.
static Pen present_pen(const Frame *frame, Role role, int body) {
    const Theme *theme = frame->theme;
    Pen pen = quantity_style_link_pen(theme, body, body_count(frame->experiment));
    if (!picked_link_marks(frame->scene, body)) {
        return (Pen){1, theme->patterned ? theme->line : color_mix(theme->card, pen.color, 0.36)};
    }
    if (picked_link_stands_out(frame->scene)) {
        pen = (Pen){2, pen.color};
    }
    return role == ROLE_B ? quantity_style_of_twin(theme, pen) : pen;
}

// The dashes tell the run, and the colour or the width tells the body.
static Pen kept_pen(const Frame *frame, const KeptRun *run, int body) {
    Pen pen = kept_style_pen(frame, run);
    if (frame->theme->patterned) {
        pen.width *= body % 2 == 0 ? 1 : 0.6;
    } else {
        const Pen own = quantity_style_link_pen(frame->theme, body, body_count(run->experiment));
        pen.color = color_faded(color_mix(pen.color, own.color, 0.4), 0.85);
    }
    return pen;
}

static void add_kept_lines(Lines *lines, const Frame *frame, const BodyPlot *plot,
                           const KeptRun *run) {
    const Experiment *experiment = run->experiment;
    for (int body = first_body(plot, experiment); body < body_count(experiment); body++) {
        if (!is_compared(frame, experiment, body)) {
            continue;
        }
        const MeasureSpec spec = {.series = &experiment->history.series[ROLE_A],
                                  .revision = experiment->revisions,
                                  .choice = body};
        lines->items[lines->count++] =
            (TimeCurve){.values = values_of(frame, plot, spec, MAX_SHOWN + run->mark),
                        .end = time_plot_kept_end(frame, run),
                        .pen = kept_pen(frame, run, body)};
    }
}

static void add_present_line(Lines *lines, const Frame *frame, const BodyPlot *plot, Role role,
                             int body) {
    const Experiment *experiment = frame->experiment;
    const MeasureSpec spec = {.series = &experiment->history.series[role],
                              .revision = experiment->revisions,
                              .choice = body};
    lines->items[lines->count++] = (TimeCurve){.values = values_of(frame, plot, spec, (int)role),
                                               .last = &lines->shown[role],
                                               .end = lines->shown[role].t,
                                               .pen = present_pen(frame, role, body),
                                               .coarse = !picked_link_marks(frame->scene, body)};
}

static void fill_lines(Lines *lines, const Frame *frame, const BodyPlot *plot) {
    const Experiment *experiment = frame->experiment;
    lines->count = 0;
    for (Role role = 0; role < run_shown_count(&experiment->run); role++) {
        lines->shown[role] = experiment_shown_point(experiment, role);
        for (int body = first_body(plot, experiment); body < body_count(experiment); body++) {
            if (picked_link_marks(frame->scene, body)) {
                add_present_line(lines, frame, plot, role, body);
            }
        }
    }
    for (int i = 0; i < frame->kept->count; i++) {
        const KeptRun *run = &frame->kept->runs[i];
        if (!plot->is_force || plot_runs_may_show_forces(frame, run)) {
            add_kept_lines(lines, frame, plot, run);
        }
    }
    for (int body = 0; body < body_count(experiment); body++) {
        if (!picked_link_marks(frame->scene, body)) {
            add_present_line(lines, frame, plot, ROLE_A, body);
        }
    }
}

Axis body_plot_range(const Frame *frame, const BodyPlot *plot, double from, double to) {
    Lines lines;
    fill_lines(&lines, frame, plot);
    Axis range = {0};
    for (int i = 0; i < lines.count; i++) {
        time_curve_widen(&range, &lines.items[i], from, to);
    }
    return range;
}

static const char *symbol_of(const Frame *frame, const BodyPlot *plot, int body) {
    return plot->symbol(&frame->experiment->run.pendulums[ROLE_A], body);
}

// "upper θ₁".
static Text name_of(const Frame *frame, const BodyPlot *plot, int body) {
    const char *name = system_view(frame->scene)->body_names[body];
    return text_format("%s%s%s", name ? name : "", name && name[0] ? " " : "",
                       symbol_of(frame, plot, body));
}

// Returns the room that is left.
static Rect draw_card(Frame *frame, Rect rect, const BodyPlot *plot) {
    const Experiment *experiment = frame->experiment;
    const bool names_twin = run_has_twin(&experiment->run) && rect.w > 340;
    const char *twin = frame->theme->patterned ? ", B thin" : ", B faint";
    Card card =
        plot_card_draw(frame, rect, text_format("%s%s", plot->title, names_twin ? twin : "").s);
    Legend legend = {0};
    for (int body = first_body(plot, experiment); body < body_count(experiment); body++) {
        if (picked_link_marks(frame->scene, body)) {
            legend.entries[legend.count++] =
                (LegendEntry){.label = name_of(frame, plot, body),
                              .pen = present_pen(frame, ROLE_A, body),
                              .short_label = symbol_of(frame, plot, body)};
        }
    }
    if (picked_link_stands_out(frame->scene)) {
        const int other = picked_link_body(frame->scene) == 0 ? 1 : 0;
        legend.entries[legend.count++] =
            (LegendEntry){{"other links"}, present_pen(frame, ROLE_A, other), "others"};
    }
    if (plot->with_length) {
        legend.entries[legend.count++] = length_curves_legend(frame);
    }
    plot_card_legend(frame, &card, &legend);
    plot_card_name_kept(frame, &card, NULL);
    return card.body;
}

static void draw_end_dot(Frame *frame, const TimeCurve *line) {
    const Axes *axes = line->axes;
    const double value = measured_series_measure(line->values, line->last).values[0];
    const Point end = axes_point(axes, line->end, time_curve_wrapped(axes->y, value));
    if (rect_contains(rect_inset(axes->area, -1, -1), end)) {
        canvas_disc(frame->canvas, end, 3, line->pen.color);
    }
}

static void draw_read_out(Frame *frame, const BodyPlot *plot, const Axes *axes,
                          const Lines *lines) {
    int64_t index = 0;
    if (!time_plot_pick(frame, ui_id(plot->quantity, 0), axes, &index)) {
        return;
    }
    Text text = {""};
    for (int i = 0; i < lines->count && !axes->y.unnumbered; i++) {
        const TimeCurve *line = &lines->items[i];
        if (line->last != &lines->shown[ROLE_A] || line->coarse) {
            continue;
        }
        const int body = line->values->spec.choice;
        const double value = measured_series_at(line->values, index)->values[0];
        const Text number = axes->y.kind == AXIS_DEGREES
                                ? number_fixed(time_curve_wrapped(axes->y, value), 1)
                                : number_short(value, 4);
        text_append(text.s, sizeof text.s, "%s = %s%s\n", name_of(frame, plot, body).s, number.s,
                    plot->unit);
    }
    if (plot->with_length) {
        text_append(text.s, sizeof text.s, "%s", length_curves_read_out(frame, index).s);
    }
    time_plot_read_out(frame, axes, history_time(&frame->experiment->history, index), text.s);
}

void body_plot_draw(Frame *frame, Rect rect, const BodyPlot *plot, Axis axis) {
    const UiId id = ui_id(plot->quantity, 0);
    Rect body = draw_card(frame, rect, plot);
    if (plot->with_length) {
        length_curves_cut_axis(frame, &body);
    }
    const Axes axes = cursors_draw_axes(frame, id, body, time_plot_window(frame), axis);
    if (plot->with_length) {
        length_curves_draw(frame, &axes);
    }
    Lines lines;
    fill_lines(&lines, frame, plot);
    // From the last, so that A's lie on top.
    for (int i = lines.count - 1; i >= 0; i--) {
        TimeCurve *line = &lines.items[i];
        line->axes = &axes;
        time_curve_draw(frame->canvas, line);
        if (line->last == &lines.shown[ROLE_A] && !line->coarse) {
            draw_end_dot(frame, line);
        }
    }
    const CursorCurves curves = {lines.count, time_curve_value, lines.items, plot->quantity,
                                 plot->unit};
    cursors_draw(frame, id, &axes, &curves);
    draw_read_out(frame, plot, &axes, &lines);
}
