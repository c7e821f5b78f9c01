#include "views/recording/chart_curves.h"

#include "views/recording/overview.h"

// In layout units.
static const double least_step = 0.5; // between the points of a line
static const double dot_spacing = 4.6;
static const double dot_radius = 1.5;
enum { LOST_TICK = 6, LOST_SPACING = 2 };

// The frames from `first` to before `end`.
typedef struct {
    const Recording *recording;
    size_t first, end;
} Span;

static Span span_of(const Frame *frame, const Axes *axes) {
    const Recording *recording = fit_recording(frame->race->study.fit);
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

// Where it passes ±180°, it leaves by one edge and comes in by the other.
static void draw_model(Frame *frame, const Axes *axes, int rod, Span span) {
    const Pen pen = chart_curves_model_pen(frame);
    const double step = time_of_width(axes, least_step);
    double last_t = -INFINITY;
    double last_angle = NAN;
    for (size_t i = span.first; i < span.end; i++) {
        const double t = span.recording->frames[i].t;
        if (t - last_t < step && i + 1 < span.end) {
            continue;
        }
        const double angle = degrees(wrapped(frame->race->model[i].angles[rod]));
        if (fabs(angle - last_angle) > 180) {
            const double turn = copysign(360, last_angle);
            canvas_to(frame->canvas, axes_point(axes, t, angle + turn), pen);
            canvas_lift(frame->canvas);
            canvas_to(frame->canvas, axes_point(axes, last_t, last_angle - turn), pen);
        }
        canvas_to(frame->canvas, axes_point(axes, t, angle), pen);
        last_t = t;
        last_angle = angle;
    }
    canvas_lift(frame->canvas);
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
    draw_model(frame, axes, rod, model_span_of(frame, axes, until));
    draw_measured(frame, axes, rod, span_of(frame, axes));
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
