#include "views/plots/gap_plot.h"

#include "base/number.h"
#include "scene/twin.h"
#include "views/common/kept_style.h"
#include "views/plots/cursors.h"
#include "views/plots/plot_card.h"
#include "views/plots/point_labels.h"
#include "views/plots/separation_curve.h"
#include "views/plots/time_plot.h"

enum { MOMENTS_A_FRAME = 4000 }; // of one run, when the plot catches up with its history
enum { TICKS = 6 };
enum { TITLED_WIDTH = 240, ROOMY_WIDTH = 330, ROOMY_HEIGHT = 225 }; // layout units

static const double least_span_s = 20;

// The gap over a whole run, as decades of degrees.
typedef struct {
    const Experiment *experiment;
    uint64_t revision;
    int64_t next; // the first moment of the history that is not in the log yet
    SeparationLog log;
} GapLog;

typedef struct {
    const SeparationLog *log;
    double end;    // s: it is drawn this far
    double parted; // s, if that is no later than the end; else INFINITY
    Pen pen;
} GapCurve;

// The present run comes first, if it has a twin.
typedef struct {
    GapCurve list[KEPT_RUNS + 1];
    int count;
} GapCurves;

static double gap_degrees(const Run *run, const State *a, const State *b) {
    return degrees(state_gap(run->pendulums[ROLE_A].coordinates, a, b));
}

static const SeparationLog *log_of(Frame *frame, const Experiment *experiment, int slot) {
    GapLog *gaps = ui_memory(frame->ui, ui_id("gap log", slot), sizeof *gaps, NULL);
    const History *history = &experiment->history;
    if (gaps->experiment != experiment || gaps->revision != experiment->revisions) {
        *gaps = (GapLog){.experiment = experiment, .revision = experiment->revisions};
    }
    if (gaps->next < history->first) {
        gaps->next = history->first;
    }
    int64_t end = history->end;
    if (frame->canvas->use == CANVAS_LIVE && end > gaps->next + MOMENTS_A_FRAME) {
        end = gaps->next + MOMENTS_A_FRAME;
        ui_animate(frame->ui);
    }
    SeriesPoint a = {0};
    SeriesPoint b = {0};
    for (; gaps->next < end; gaps->next++) {
        series_read(&history->series[ROLE_A], gaps->next, &a);
        series_read(&history->series[ROLE_B], gaps->next, &b);
        separation_log_add(&gaps->log, gaps->next, a.t,
                           gap_degrees(&experiment->run, &a.motion.state, &b.motion.state));
    }
    return &gaps->log;
}

static bool has_twin(const KeptRun *run) {
    return run_has_twin(&run->experiment->run);
}

static GapCurves curves_of(Frame *frame) {
    const Experiment *experiment = frame->experiment;
    GapCurves curves = {0};
    if (run_has_twin(&experiment->run)) {
        curves.list[curves.count++] = (GapCurve){.log = log_of(frame, experiment, KEPT_RUNS),
                                                 .end = experiment->shown.moment.t,
                                                 .parted = experiment->shown.moment.parted,
                                                 .pen = {2, frame->theme->text}};
    }
    for (int i = 0; i < frame->kept->count; i++) {
        const KeptRun *run = &frame->kept->runs[i];
        if (has_twin(run)) {
            // It stops where it parts, which keeps the room above the line clear.
            const double parted = run->experiment->run.now.parted;
            const double end = time_plot_kept_end(frame, run);
            curves.list[curves.count++] =
                (GapCurve){.log = log_of(frame, run->experiment, run->mark),
                           .end = parted > 0 ? fmin(end, parted) : end,
                           .parted = parted <= end ? parted : INFINITY,
                           .pen = kept_style_pen(frame, run)};
        }
    }
    return curves;
}

// It holds the whole of a lesson's step from the start, so that a prediction drawn on it stays
// true.
static Axis time_axis(Frame *frame) {
    const Status *status = frame->status;
    const double pause = status->lesson ? status->lesson->steps[status->step].pause_at : INFINITY;
    double planned = isfinite(pause) ? fmax(least_span_s, pause) : least_span_s;
    for (int i = 0; i < frame->kept->count; i++) {
        const KeptRun *run = &frame->kept->runs[i];
        if (has_twin(run)) {
            planned = fmax(planned, fmin(run->until, run->experiment->run.now.parted));
        }
    }
    Axis axis = time_plot_whole_run(frame);
    const double latest = experiment_latest_time(frame->experiment);
    const double span = axes_round_up(planned);
    // Past that span it glides over to the usual one within a second.
    axis.high = lerp(span, fmax(span, axis.high), clamp(latest - span, 0, 1));
    axis.high = fmax(axis.high, latest);
    return axis;
}

// The least of the curve's start and its highest points in each two seconds, since the brief dips
// between those can reach any depth.
static double lowest_level(const GapCurve *curve) {
    const SeparationPoint *points = curve->log->points;
    double lowest = curve->log->count > 0 && points[0].t == 0 ? points[0].decades : INFINITY;
    double highest = -INFINITY;
    double stretch_end = 2;
    for (int i = 0; i < curve->log->count && points[i].t <= curve->end; i++) {
        highest = points[i].decades > highest ? points[i].decades : highest;
        if (points[i].t >= stretch_end) {
            lowest = fmin(lowest, highest);
            highest = -INFINITY;
            stretch_end = points[i].t + 2;
        }
    }
    return lowest;
}

// Where the plot has no room to name its line, the line's tick does.
static Axis gap_axis(const GapCurves *curves, bool roomy, AxisTick ticks[TICKS]) {
    static const char *const labels[TICKS] = {"10⁻¹⁵°",      "a trillionth", "a billionth",
                                              "a millionth", "0.001°",       "1°"};
    for (int i = 0; i < TICKS; i++) {
        ticks[i] = (AxisTick){3.0 * (i + 1 - TICKS), labels[i]};
    }
    if (!roomy) {
        ticks[TICKS - 1].label = "parted: 1°";
    }
    double lowest = INFINITY;
    for (int i = 0; i < curves->count; i++) {
        lowest = fmin(lowest, lowest_level(&curves->list[i]));
    }
    const double last_tick = isinf(lowest) ? -9 : clamp(3 * floor((lowest + 0.5) / 3), -15, -3);
    return (Axis){.low = last_tick - 1.5,
                  .high = fmax(2.5, -0.25 * last_tick),
                  .kind = AXIS_DECADES,
                  .title = "gap in angle (degrees)",
                  .ticks = ticks,
                  .tick_count = TICKS};
}

static void draw_curves(Frame *frame, const Axes *axes, const GapCurves *curves) {
    const Experiment *experiment = frame->experiment;
    const Rect outer = canvas_clip(frame->canvas, rect_inset(axes->area, -1, -1));
    if (run_has_twin(&experiment->run) && experiment_is_rewound(experiment)) {
        separation_curve_draw(frame, axes, curves->list[0].log, axes->x.high,
                              (Pen){1.2, color_mix(frame->theme->card, frame->theme->text, 0.25)});
    }
    for (int i = curves->count - 1; i >= 0; i--) {
        const GapCurve *curve = &curves->list[i];
        separation_curve_draw(frame, axes, curve->log, curve->end, curve->pen);
    }
    canvas_unclip(frame->canvas, outer);

    const Moment *now = &experiment->shown.moment;
    if (run_has_twin(&experiment->run)) {
        const double gap =
            gap_degrees(&experiment->run, &now->motions[ROLE_A].state, &now->motions[ROLE_B].state);
        if (gap > 0) {
            canvas_disc(frame->canvas, axes_point(axes, now->t, fmax(log10(gap), axes->y.low)), 3.5,
                        frame->theme->text);
        }
    }
}

static void draw_partings(Frame *frame, const Axes *axes, const GapCurves *curves, bool roomy) {
    const Point right = axes_point(axes, axes->x.high, 0);
    canvas_line(frame->canvas, axes_point(axes, 0, 0), right, (Pen){1.3, frame->theme->text});
    PointLabels labels = {.bounds = rect_inset(axes->area, 0, -6)};
    if (roomy) {
        point_labels_draw(frame, &labels, right, (TextStyle){UI_SMALL, frame->theme->text},
                          "parted");
    }
    for (int i = 0; i < curves->count; i++) {
        const GapCurve *curve = &curves->list[i];
        if (curve->parted > 0 && curve->parted <= axes->x.high) {
            const Point point = axes_point(axes, curve->parted, 0);
            const TextStyle style = {UI_SMALL, curve->pen.color, .weight = WEIGHT_BOLD};
            canvas_disc(frame->canvas, point, 2.5, curve->pen.color);
            if (frame_shows_readouts(frame)) {
                // The present run goes on, up to the right.
                const double aside = curve->end > curve->parted ? -12 : 0;
                point_labels_draw(frame, &labels, point_moved(point, aside, 0), style,
                                  text_format("%s s", number_fixed(curve->parted, 1).s).s);
            }
        }
    }
}

// Where the twin that stands for the true motion reaches its own horizon.
static void draw_end_of_truth(Frame *frame, const Axes *axes) {
    const Experiment *experiment = frame->experiment;
    const Role role = experiment->scene.method == METHOD_PRECISE ? ROLE_A : ROLE_B;
    const double horizon = run_horizon(&experiment->shown.moment, role);
    if (!twin_shows_true_motion(&experiment->scene) || horizon > axes->x.high) {
        return;
    }
    const Color color = frame_color(frame, role);
    const Point foot = axes_point(axes, horizon, axes->y.low);
    canvas_line(frame->canvas, foot, axes_point(axes, horizon, axes->y.high),
                (Pen){1.3, color, DASH_SHORT});
    const TextStyle style = {UI_SMALL, color, ALIGN_RIGHT, WEIGHT_BOLD};
    const Text text =
        text_format("%s true until %s s", role == ROLE_A ? "A" : "B", number_fixed(horizon, 1).s);
    const double width = canvas_text_width(frame->canvas, style, text.s) + 1;
    const Rect box = {foot.x - 5 - width, foot.y - 19, width, 16};
    if (frame_shows_readouts(frame) && box.x >= axes->area.x) {
        canvas_box(frame->canvas, box, 0, frame->theme->card);
        canvas_text_fit(frame->canvas, box, style, text.s);
    }
}

static double curve_value(const void *context, int index, double t) {
    const GapCurve *curve = &((const GapCurves *)context)->list[index];
    return t <= curve->end ? separation_curve_value(curve->log, t) : NAN;
}

static void draw_read_out(Frame *frame, UiId id, const Axes *axes) {
    const Experiment *experiment = frame->experiment;
    int64_t index = 0;
    if (time_plot_pick(frame, id, axes, &index) && run_has_twin(&experiment->run)) {
        const Moment moment = history_moment(&experiment->history, index);
        const double gap = gap_degrees(&experiment->run, &moment.motions[ROLE_A].state,
                                       &moment.motions[ROLE_B].state);
        time_plot_read_out(frame, axes, moment.t,
                           text_format("%s° apart", number_short(gap, 2).s).s);
    }
}

void gap_plot_draw(Frame *frame, Rect rect) {
    Card card =
        plot_card_draw(frame, rect, rect.w < 230 ? "How far apart?" : "How far apart are they?");
    const GapCurves curves = curves_of(frame);
    if (curves.count == 0) {
        frame_explain(frame, card.body,
                      frame->status->mode == MODE_PICTURE
                          ? "This scene has no twin."
                          : ui_hint(frame->ui, "Turn the twin on (T) to see two pendulums part.",
                                    "Turn the twin on to see two pendulums part."));
        return;
    }
    plot_card_name_kept(frame, &card, has_twin);
    const UiId id = ui_id("gap plot", 0);
    const bool roomy = card.body.w >= ROOMY_WIDTH && card.body.h >= ROOMY_HEIGHT;
    AxisTick ticks[TICKS];
    Axis gap = gap_axis(&curves, roomy, ticks);
    if (card.body.w < TITLED_WIDTH) {
        gap.title = "gap";
    } else if (experiment_has_length(frame->experiment)) {
        gap.title = "gap as an arc at l₁ (degrees)";
    }
    const Axes axes = cursors_draw_axes(frame, id, card.body, time_axis(frame), gap);
    draw_curves(frame, &axes, &curves);
    draw_partings(frame, &axes, &curves, roomy);
    draw_end_of_truth(frame, &axes);
    if (curves.count == 1 && curves.list[0].log->count == 0 && curves.list[0].end > 0.5 &&
        frame_shows_readouts(frame)) {
        frame_explain(frame, axes.area, "A and B are exactly alike.");
    }
    cursors_draw(frame, id, &axes, &(CursorCurves){curves.count, curve_value, &curves, "gap", "°"});
    draw_read_out(frame, id, &axes);
}
