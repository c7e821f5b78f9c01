#include "views/instruments/resonance_chart.h"

#include "analysis/small_swings.h"
#include "base/number.h"
#include "scene/hide.h"
#include "views/common/wording.h"
#include "views/instruments/chart_gesture.h"

enum { LEGEND_HEIGHT = 20, LEGEND_STROKE = 26 }; // layout units

static const char *const direction_names[RESONANCE_DIRECTIONS] = {
    [RESONANCE_UP] = "sweeping up →", [RESONANCE_DOWN] = "← sweeping down"};

static UiId chart_id(void) {
    return ui_id("resonance", 0);
}

// The way up is broad and the way down dashed, so that both show where they agree.
static Pen pen_of(const Frame *frame, ResonanceDirection direction) {
    const Theme *theme = frame->theme;
    if (direction == RESONANCE_UP) {
        return theme->patterned ? (Pen){4, color_faded(theme->text, 0.35)}
                                : (Pen){3.5, theme->violet};
    }
    return (Pen){1.8, theme->patterned ? theme->text : theme->good, DASH_LONG};
}

Text resonance_chart_frequency(const Results *results, double frequency) {
    const ResonanceRange range = resonance_range(&results->plan.scene);
    const double spacing = fmax(1e-12, (range.to - range.from) / (double)range.count);
    const int digits = (int)clamp(ceil(log10(frequency / spacing)), 3, 12);
    return text_format("%s Hz", number_short(frequency, digits).s);
}

void resonance_chart_show(Frame *frame, double from, double to) {
    Action action = {.kind = ACTION_EDIT, .scene = frame->experiment->scene};
    resonance_range_set(&action.scene, from, to);
    frame_act(frame, action);
}

static void draw_legend(Frame *frame, Rect row) {
    const TextStyle style = {UI_SMALL, frame->theme->text};
    for (ResonanceDirection direction = 0; direction < RESONANCE_DIRECTIONS; direction++) {
        const Point left = rect_left(rect_cut_left(&row, LEGEND_STROKE + 6));
        canvas_line(frame->canvas, left, point_moved(left, LEGEND_STROKE, 0),
                    pen_of(frame, direction));
        rect_cut_left(
            &row, UI_GAP + canvas_text_fit(frame->canvas, row, style, direction_names[direction]));
    }
}

static Point place_of(const Axes *axes, const DataPoint *point) {
    return axes_point(axes, point->values[RESONANCE_FREQUENCY],
                      degrees(point->values[RESONANCE_AMPLITUDE]));
}

static double largest_amplitude(const Results *results) {
    double largest = 0;
    for (ResonanceDirection direction = 0; direction < RESONANCE_DIRECTIONS; direction++) {
        const DataSeries *series = &results->series[resonance_curve_series(results, direction)];
        for (size_t i = 0; i < series->count; i++) {
            largest = fmax(largest, series->points[i].values[RESONANCE_AMPLITUDE]);
        }
    }
    return largest;
}

// A swing over the top is a mark along the upper edge, and one that is not steady a lone dot.
static void draw_sweep(Frame *frame, const Axes *axes, const Results *results,
                       ResonanceDirection direction) {
    const DataSeries *series = &results->series[resonance_curve_series(results, direction)];
    const Pen pen = pen_of(frame, direction);
    for (size_t i = 0; i < series->count; i++) {
        const DataPoint *point = &series->points[i];
        const SwingKind kind = (SwingKind)point->values[RESONANCE_KIND];
        if (kind == SWING_OVER_THE_TOP) {
            const double x = axes_point(axes, point->values[RESONANCE_FREQUENCY], 0).x;
            canvas_disc(frame->canvas, (Point){x, axes->area.y + 4 + 6 * direction}, 2, pen.color);
        } else if (kind == SWING_UNSTEADY || series->count == 1) {
            canvas_disc(frame->canvas, place_of(axes, point), 0.5 * pen.width + 0.5, pen.color);
        } else {
            canvas_to(frame->canvas, place_of(axes, point), pen);
        }
    }
    canvas_lift(frame->canvas);
}

// An arrowhead halfway along the leap, which points the way that it goes.
static void draw_jump(Frame *frame, const Axes *axes, const Results *results,
                      ResonanceDirection direction, double frequency) {
    const DataSeries *series = &results->series[direction];
    for (size_t i = 1; i < series->count; i++) {
        const DataPoint *before = &series->points[i - 1];
        const DataPoint *after = &series->points[i];
        if ((before->values[RESONANCE_FREQUENCY] < frequency) !=
            (after->values[RESONANCE_FREQUENCY] < frequency)) {
            const Point middle = point_between(place_of(axes, before), place_of(axes, after), 0.5);
            const double ahead = place_of(axes, after).y > middle.y ? 7 : -7;
            const Point corners[] = {point_moved(middle, 0, ahead), point_moved(middle, -6, -ahead),
                                     point_moved(middle, 6, -ahead)};
            canvas_polygon(frame->canvas, corners, COUNT_OF(corners),
                           frame->theme->patterned ? frame->theme->text
                                                   : pen_of(frame, direction).color);
        }
    }
}

static bool is_on_axis(Axis axis, double value) {
    return value >= axis.low && value <= axis.high;
}

static void draw_vertical(Frame *frame, const Axes *axes, double frequency, Pen pen) {
    canvas_line(frame->canvas, axes_point(axes, frequency, axes->y.low),
                axes_point(axes, frequency, axes->y.high), pen);
}

static void draw_natural_frequencies(Frame *frame, const Axes *axes, const Scene *scene) {
    const SmallSwings swings = small_swings_of(scene);
    const TextStyle style = {UI_SMALL, frame->theme->quiet};
    double taken = axes->area.x; // by the labels so far
    for (int i = 0; i < swings.count; i++) {
        const double frequency = swings.rates[i] / (2 * PI);
        if (!is_on_axis(axes->x, frequency)) {
            continue;
        }
        draw_vertical(frame, axes, frequency, (Pen){1.2, frame->theme->quiet, DASH_SHORT});
        const Text label = swings.count == 1 ? text_format("natural") : wording_body_symbol("f", i);
        const Point at = point_moved(axes_point(axes, frequency, axes->y.high), 5, 24);
        const double end = at.x + canvas_text_width(frame->canvas, style, label.s);
        if (at.x > taken && end < axes->area.x + axes->area.w) {
            canvas_text_draw(frame->canvas, at, style, label.s);
            taken = end + 5;
        }
    }
}

// Half the way (rad) between the live pendulum's extremes in the last two cycles of its drive.
static double live_amplitude(const Experiment *experiment) {
    enum { MOST_LOOKS = 400 };
    const Series *series = &experiment->history.series[ROLE_A];
    const double now = experiment->shown.moment.t;
    const double since = now - 2 / experiment->scene.drive_frequency;
    if (since < 0) {
        return NAN;
    }
    const int64_t first = series_after(series, since);
    const int64_t end = series_after(series, now);
    double low = INFINITY;
    double high = -INFINITY;
    SeriesPoint point = {0};
    for (int64_t i = first; i < end; i += 1 + (end - first) / MOST_LOOKS) {
        series_read(series, i, &point);
        low = fmin(low, point.motion.state.q[0]);
        high = fmax(high, point.motion.state.q[0]);
    }
    return 0.5 * (high - low);
}

static void draw_present(Frame *frame, const Axes *axes) {
    const double frequency = frame->scene->drive_frequency;
    if (!is_on_axis(axes->x, frequency)) {
        return;
    }
    draw_vertical(frame, axes, frequency, (Pen){1.3, frame->theme->a});
    // On the left, since the natural frequencies have their labels on the right.
    const TextStyle style = {UI_SMALL, frame->theme->a, ALIGN_RIGHT};
    const Point top = point_moved(axes_point(axes, frequency, axes->y.high), -5, 8);
    if (top.x - axes->area.x > canvas_text_width(frame->canvas, style, "now")) {
        canvas_text_draw(frame->canvas, top, style, "now");
    }
    const double amplitude = degrees(live_amplitude(frame->experiment));
    if (is_on_axis(axes->y, amplitude)) {
        const Point at = axes_point(axes, frequency, amplitude);
        canvas_disc(frame->canvas, at, 7, frame->theme->background);
        canvas_disc(frame->canvas, at, 5, frame->theme->a);
    }
}

// The point of a sweep that is nearest in frequency; NULL if it has none.
static const DataPoint *nearest_point(const DataSeries *series, double frequency) {
    const DataPoint *nearest = NULL;
    double least = INFINITY;
    for (size_t i = 0; i < series->count; i++) {
        const double distance = fabs(series->points[i].values[RESONANCE_FREQUENCY] - frequency);
        if (distance < least) {
            least = distance;
            nearest = &series->points[i];
        }
    }
    return nearest;
}

static Text amplitude_text(const DataPoint *point) {
    if (point->values[RESONANCE_KIND] == SWING_OVER_THE_TOP) {
        return text_format("over the top");
    }
    return text_format("%s°%s", number_short(degrees(point->values[RESONANCE_AMPLITUDE]), 3).s,
                       point->values[RESONANCE_KIND] == SWING_UNSTEADY ? ", not steady" : "");
}

// Picks the branch that is nearer to the pointer.
static void offer_release(Frame *frame, const Axes *axes, const Results *results, bool clicked) {
    Ui *ui = frame->ui;
    const DataPoint *picked = NULL;
    size_t picked_series = 0;
    Point picked_place = {0};
    for (ResonanceDirection direction = 0; direction < RESONANCE_DIRECTIONS; direction++) {
        const size_t series = resonance_curve_series(results, direction);
        const DataPoint *point =
            nearest_point(&results->series[series], axes_value(axes, ui->pointer).x);
        if (!point) {
            continue;
        }
        Point place = place_of(axes, point);
        place.y = isnan(place.y) ? axes->area.y : place.y;
        if (!picked ||
            point_distance(place, ui->pointer) < point_distance(picked_place, ui->pointer)) {
            picked = point;
            picked_series = series;
            picked_place = place;
        }
    }
    if (!picked) {
        return;
    }
    canvas_ring(frame->canvas, picked_place, 6, (Pen){2, frame->theme->text});
    const Text lines = text_format(
        "%s\n%s", resonance_chart_frequency(results, picked->values[RESONANCE_FREQUENCY]).s,
        frame_shows_readouts(frame) ? amplitude_text(picked).s : "");
    ui_bubble(ui, (Rect){ui->pointer.x, ui->pointer.y + 6}, axes->area, lines.s);
    const Scene *scene = &frame->experiment->scene;
    if (clicked && plan_same(&resonance_instrument, &results->plan.scene, scene)) {
        frame_act(frame,
                  (Action){.kind = ACTION_RELEASE,
                           .scene = resonance_curve_start(results, picked_series, picked, scene)});
    }
}

static void take_pointer(Frame *frame, const Axes *axes, const Results *results) {
    const ChartGesture gesture = chart_gesture_take(frame, chart_id(), axes, true);
    const KeyRow *row = key_row(KEY_DRIVE_FREQUENCY);
    double from = fmax(gesture.range.x_from, row->min);
    double to = fmin(gesture.range.x_to, row->max);
    if (gesture.chosen && to - from > 1e-6 * to) {
        chart_gesture_round(&from, &to);
        resonance_chart_show(frame, fmax(from, row->min), to);
    } else if (gesture.hovered) {
        offer_release(frame, axes, results, gesture.clicked);
    }
}

static Axes draw_axes(Frame *frame, Rect rect, const Results *results) {
    ResonanceRange range = resonance_range(frame->scene);
    if (!(range.from > 0 && range.from <= range.to)) { // it is about to be refused
        range = resonance_range(&results->plan.scene);
    }
    const double margin = range.from < range.to ? 0 : 0.1 * range.from;
    ChartRange shown = {range.from - margin, range.to + margin};
    chart_gesture_preview(frame, chart_id(), &shown);
    const double top = fmin(180, axes_round_up(1.08 * degrees(largest_amplitude(results))));
    return axes_draw(frame->ui, rect,
                     (Axis){shown.x_from, shown.x_to, .title = "drive frequency (Hz)"},
                     (Axis){0, top, AXIS_DEGREES, .title = "amplitude of θ₁"});
}

void resonance_chart_draw(Frame *frame, Rect rect, const Results *results,
                          const ResonanceFindings *findings) {
    draw_legend(frame, rect_cut_top(&rect, LEGEND_HEIGHT));
    rect_cut_top(&rect, 3);
    const Axes axes = draw_axes(frame, rect, results);
    if (frame->status->sketch) {
        return;
    }
    const Rect outer = canvas_clip(frame->canvas, rect_inset(axes.area, -1, -4));
    if (!hide_covers(frame->scene, QUANTITY_PREDICTION)) {
        draw_natural_frequencies(frame, &axes, &results->plan.scene);
    }
    for (ResonanceDirection direction = 0; direction < RESONANCE_DIRECTIONS; direction++) {
        draw_sweep(frame, &axes, results, direction);
        draw_jump(frame, &axes, results, direction, findings->jumps[direction]);
    }
    draw_present(frame, &axes);
    canvas_unclip(frame->canvas, outer);
    take_pointer(frame, &axes, results);
}
