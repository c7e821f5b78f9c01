#include "views/recording/chart_curves.h"

#include "views/recording/overview.h"

// In layout units.
static const double least_step = 0.5; // between the points of a line
static const double dot_spacing = 4.6;
static const double dot_radius = 1.5;
enum { LOST_TICK = 6, LOST_SPACING = 2 };

enum { MOST_PIECES = 8 };

// The frames from `first` to before `end`.
typedef struct {
    const Recording *recording;
    size_t first, end;
} Span;

static Span span_of(const Frame *frame, const Axes *axes) {
    const Recording *recording = fit_recording(frame->race->measurement.fit);
    return (Span){recording, recording_frame_at(recording, axes->x.low),
                  recording_frame_at(recording, axes->x.high) + 1};
}

static Span model_span_of(const Frame *frame, const Axes *axes, double until) {
    const Race *race = frame->race;
    Span span = span_of(frame, axes);
    span.first = span.first > race->model_first ? span.first : race->model_first;
    span.end = span.end < race->model_end ? span.end : race->model_end;
    if (!race->has_model || until < race->released_at) {
        span.end = 0;
    } else if (until < axes->x.high) {
        const size_t end = recording_frame_at(span.recording, until) + 1;
        span.end = span.end < end ? span.end : end;
    }
    return span;
}

// The time (s) that `width` layout units stand for.
static double time_of_width(const Axes *axes, double width) {
    return width * (axes->x.high - axes->x.low) / axes->area.w;
}

Pen chart_curves_model_pen(const Frame *frame) {
    const Theme *theme = frame->theme;
    return (Pen){theme->patterned ? 0.9 : 1.7, theme->a};
}

// One angle, frame by frame, as a line.
typedef struct {
    Span span;
    const ModelFrame *model; // NULL for the measured angle
    int rod;
    Pen pen;
    Point last; // s and degrees; NaN before a stroke
} Line;

static double angle_at(const Line *line, size_t index) {
    return line->model ? line->model[index].angles[line->rod]
                       : line->span.recording->frames[index].angles[line->rod];
}

// In rad/s, from the frames on both sides; NaN if one of them is missing.
static double slope_at(const Line *line, size_t index) {
    const RecordedFrame *frames = line->span.recording->frames;
    if (index <= line->span.first || index + 1 >= line->span.end) {
        return NAN;
    }
    return (angle_at(line, index + 1) - angle_at(line, index - 1)) /
           (frames[index + 1].t - frames[index - 1].t);
}

// Where it passes ±180°, it leaves by one edge and comes in by the other.
static void line_to(Canvas *canvas, const Axes *axes, Line *line, double t, double angle_rad) {
    const double angle = degrees(wrapped(angle_rad));
    if (fabs(angle - line->last.y) > 180) {
        const double turn = copysign(360, line->last.y);
        canvas_to(canvas, axes_point(axes, t, angle + turn), line->pen);
        canvas_lift(canvas);
        canvas_to(canvas, axes_point(axes, line->last.x, line->last.y - turn), line->pen);
    }
    canvas_to(canvas, axes_point(axes, t, angle), line->pen);
    line->last = (Point){t, angle};
}

// The points between a frame and the one before, where they lie far apart.
static void curve_toward(Canvas *canvas, const Axes *axes, Line *line, size_t index) {
    const RecordedFrame *to = &line->span.recording->frames[index];
    const double span = to->t - to[-1].t;
    const int pieces = (int)clamp(span / time_of_width(axes, least_step), 1, MOST_PIECES);
    for (int i = 1; i < pieces; i++) {
        const double share = (double)i / pieces;
        const Cubic between =
            cubic_between(angle_at(line, index - 1), slope_at(line, index - 1),
                          angle_at(line, index), slope_at(line, index), span, share);
        if (isfinite(between.value)) {
            line_to(canvas, axes, line, to[-1].t + share * span, between.value);
        }
    }
}

static void draw_line(Canvas *canvas, const Axes *axes, Line line) {
    const RecordedFrame *frames = line.span.recording->frames;
    const double step = time_of_width(axes, least_step);
    line.last = (Point){NAN, NAN};
    for (size_t i = line.span.first; i < line.span.end; i++) {
        const bool lost = isnan(angle_at(&line, i));
        if (lost || (i > 0 && frames[i].take != frames[i - 1].take)) {
            canvas_lift(canvas);
            line.last = (Point){NAN, NAN};
        }
        if (lost || (frames[i].t - line.last.x < step && i + 1 < line.span.end)) {
            continue;
        }
        if (isfinite(line.last.x)) {
            curve_toward(canvas, axes, &line, i);
        }
        line_to(canvas, axes, &line, frames[i].t, angle_at(&line, i));
    }
    canvas_lift(canvas);
}

// A frame that lies off the curve is far from the dot before it, and so gets a dot of its own.
static void draw_measured(Frame *frame, const Axes *axes, int rod, Span span) {
    const double step = time_of_width(axes, least_step / 2);
    double last_t = -INFINITY;
    Point last = {-INFINITY, 0};
    for (size_t i = span.first; i < span.end; i++) {
        const RecordedFrame *one = &span.recording->frames[i];
        if (one->t - last_t < step || isnan(one->angles[rod])) {
            continue;
        }
        const Point at = axes_point(axes, one->t, degrees(wrapped(one->angles[rod])));
        last_t = one->t;
        if (point_distance(at, last) >= dot_spacing) {
            canvas_disc(frame->canvas, at, dot_radius, frame->theme->b);
            last = at;
        }
    }
}

void chart_curves_draw_angle(Frame *frame, const Axes *axes, int rod, double until) {
    const Span all = span_of(frame, axes);
    // Dots that lie far apart need a line to lead the eye.
    if ((double)(all.end - all.first) < 1.2 * axes->area.w && !frame->theme->patterned) {
        draw_line(frame->canvas, axes,
                  (Line){all, NULL, rod, {1, color_faded(frame->theme->b, 0.4)}});
    }
    draw_line(frame->canvas, axes,
              (Line){model_span_of(frame, axes, until), frame->race->model, rod,
                     chart_curves_model_pen(frame)});
    draw_measured(frame, axes, rod, all);
}

// Each point is the largest difference since the one before.
void chart_curves_draw_difference(Frame *frame, const Axes *axes, double until) {
    const Span span = model_span_of(frame, axes, until);
    const double parted = log10(OVERVIEW_PARTED_DEG);
    canvas_line(frame->canvas, axes_point(axes, axes->x.low, parted),
                axes_point(axes, axes->x.high, parted), (Pen){1, frame->theme->quiet, DASH_LONG});
    const Pen pen = {1.4, frame->theme->text};
    const double step = time_of_width(axes, 3 * least_step);
    double last_t = -INFINITY;
    double largest = NAN;
    for (size_t i = span.first; i < span.end; i++) {
        const double t = span.recording->frames[i].t;
        largest = fmax(largest, overview_difference(frame->race, i));
        if (t - last_t < step && i + 1 < span.end) {
            continue;
        }
        if (isnan(largest)) {
            canvas_lift(frame->canvas);
        } else {
            canvas_to(frame->canvas, axes_point(axes, t, fmax(log10(largest), axes->y.low)), pen);
        }
        last_t = t;
        largest = NAN;
    }
    canvas_lift(frame->canvas);
}

void chart_curves_draw_gaps(Frame *frame, const Axes *axes) {
    const Span span = span_of(frame, axes);
    const double step = time_of_width(axes, LOST_SPACING);
    double last_t = -INFINITY;
    for (size_t i = span.first; i < span.end; i++) {
        const RecordedFrame *one = &span.recording->frames[i];
        const bool begins_take = i > 0 && one->take != one[-1].take;
        if (one->t - last_t < step || !(begins_take || overview_is_lost(span.recording, i))) {
            continue;
        }
        const Point foot = axes_point(axes, one->t, axes->y.low);
        canvas_rule(frame->canvas, foot,
                    point_moved(foot, 0, begins_take ? -axes->area.h : -LOST_TICK),
                    begins_take ? frame->theme->quiet : frame->theme->bad);
        last_t = one->t;
    }
}
