#include "views/common/curve.h"

enum { PIECE_PIXELS = 5, MOST_PIECES = 6, JUMP_PIXELS = 1 };

// A curve that is being drawn, on the canvas or else into the mask.
typedef struct {
    const Curve *curve;
    Canvas *canvas;
    Image *mask;
    double scale; // pixels to a layout unit
    bool started;
    Point last;         // before wrapping
    Point shift;        // that wraps it into the area
    DashPlace dash;     // in the mask
    double dashes_left; // layout units of the curve
} Stroke;

static Point in_mask(const Stroke *stroke, Point point) {
    const Rect area = stroke->curve->area;
    return (Point){(point.x - area.x) * stroke->scale, (point.y - area.y) * stroke->scale};
}

static void line_in_mask(Stroke *stroke, Point from, Point to, Pen pen) {
    const Rect area = stroke->curve->area;
    double distance = point_distance(from, to);
    // A runaway point must not cost a million dashes.
    const Dash dash = distance < area.w + area.h ? pen.dash : DASH_NONE;
    while (distance > 0 && isfinite(distance)) {
        const DashStep step = dash_follow(&stroke->dash, dash, pen.width, distance);
        const Point end = point_between(from, to, step.length / distance);
        if (step.drawn) {
            image_line(stroke->mask, in_mask(stroke, from), in_mask(stroke, end),
                       pen.width * stroke->scale, pen.color.a / 255.0);
        }
        from = end;
        distance -= step.length;
    }
}

static void line_to(Stroke *stroke, Point point, Pen pen) {
    const Point to = point_moved(point, stroke->shift.x, stroke->shift.y);
    if (!stroke->canvas) {
        line_in_mask(stroke, point_moved(stroke->last, stroke->shift.x, stroke->shift.y), to, pen);
        return;
    }
    if (pen.dash != DASH_NONE) {
        stroke->dashes_left -= point_distance(stroke->last, point);
        pen.dash = stroke->dashes_left > 0 ? pen.dash : DASH_NONE;
    }
    canvas_to(stroke->canvas, to, pen);
}

static Point wrapping_shift(const Curve *curve, Point point) {
    const Rect area = curve->area;
    return (Point){curve->wrap_x ? -area.w * floor((point.x - area.x) / area.w) : 0,
                   curve->wrap_y ? -area.h * floor((point.y - area.y) / area.h) : 0};
}

// Where the curve wraps, the same piece is drawn twice: leaving, and coming in.
static void add_piece(Stroke *stroke, Point point, Pen pen) {
    const Point shift = wrapping_shift(stroke->curve, point);
    if (!stroke->started) {
        stroke->last = point;
        stroke->shift = shift;
        stroke->started = true;
    }
    line_to(stroke, point, pen);
    if (shift.x != stroke->shift.x || shift.y != stroke->shift.y) {
        if (stroke->canvas) {
            canvas_lift(stroke->canvas);
        }
        stroke->shift = shift;
        line_to(stroke, stroke->last, pen);
        line_to(stroke, point, pen);
    }
    stroke->last = point;
}

// In more pieces the farther apart they are drawn.
static void join_neighbours(Stroke *stroke, const MeasuredPoint *from, const MeasuredPoint *to) {
    const Curve *curve = stroke->curve;
    if (to->t <= from->t) {
        return;
    }
    if (!stroke->started) {
        add_piece(stroke, curve->locate(curve->context, from, to, 0),
                  curve->pen(curve->context, curve->now - from->t));
    }
    const Point end = curve->locate(curve->context, from, to, 1);
    const double pixels = point_distance(stroke->last, end) * stroke->scale;
    const int pieces = (int)clamp(pixels / PIECE_PIXELS + 1, 1, MOST_PIECES);
    for (int i = 1; i <= pieces; i++) {
        const double fraction = (double)i / pieces;
        const Point point = i < pieces ? curve->locate(curve->context, from, to, fraction) : end;
        const double age = curve->now - lerp(from->t, to->t, fraction);
        add_piece(stroke, point, curve->pen(curve->context, age));
    }
}

// After a change in mid-swing the curve carries on from `changed`. No stroke crosses a jump to it.
static void join_after_change(Stroke *stroke, const MeasuredPoint *changed,
                              const MeasuredPoint *to) {
    const Curve *curve = stroke->curve;
    if (to->t <= changed->t) {
        return;
    }
    const Point start = curve->locate(curve->context, changed, to, 0);
    if (point_distance(stroke->last, start) * stroke->scale > JUMP_PIXELS) {
        if (stroke->canvas) {
            canvas_lift(stroke->canvas);
        }
        stroke->started = false;
    }
    join_neighbours(stroke, changed, to);
}

// The same points are skipped wherever the curve starts, and none next to a change in mid-swing.
static int64_t next_point(const Curve *curve, int64_t index, int64_t last) {
    if (curve->skipped == 0) {
        return index + 1;
    }
    const int64_t stride = curve->skipped + 1;
    const int64_t multiple = (index / stride + 1) * stride;
    const int64_t next = multiple < last ? multiple : last;
    return series_part(curve->points->spec.series, next)->first <= index ? next : index + 1;
}

static void join_points(Stroke *stroke, int64_t first, int64_t last) {
    MeasuredSeries *points = stroke->curve->points;
    const MeasuredPoint *from = measured_series_at(points, first);
    for (int64_t i = first; i < last;) {
        i = next_point(stroke->curve, i, last);
        const MeasuredPoint *to = measured_series_at(points, i);
        if (to->part == from->part) {
            join_neighbours(stroke, from, to);
        } else {
            const Pendulum *pendulum = &series_part(points->spec.series, i)->pendulum;
            const MeasuredPoint changed = measured_series_changed(points, i - 1, pendulum);
            join_after_change(stroke, &changed, to);
        }
        from = to;
    }
}

int64_t curve_index_at(const Curve *curve, double t) {
    const int64_t after = series_after(curve->points->spec.series, t);
    return after > series_first(curve->points->spec.series) ? after - 1 : after;
}

void curve_draw(Canvas *canvas, const Curve *curve) {
    if (curve->from >= curve->to || curve->points->spec.series->end == 0) {
        return;
    }
    Stroke stroke = {.curve = curve, .canvas = canvas, .scale = canvas->scale};
    stroke.dashes_left =
        canvas->use == CANVAS_LIVE ? 4 * (curve->area.w + curve->area.h) : INFINITY;
    const Rect outer = canvas_clip(canvas, curve->area);
    const int64_t last = curve_index_at(curve, curve->to);
    join_points(&stroke, curve_index_at(curve, curve->from), last);
    if (curve->last && curve->to >= curve->last->t) {
        const MeasuredPoint end = measured_series_measure(curve->points, curve->last);
        const MeasuredPoint before =
            measured_series_changed(curve->points, last, curve->last->pendulum);
        join_after_change(&stroke, &before, &end);
    }
    canvas_unclip(canvas, outer);
}

void curve_draw_mask(Image *mask, double scale, const Curve *curve, CurveProgress *progress,
                     int64_t last) {
    const int64_t oldest = series_first(curve->points->spec.series);
    const int64_t start = progress->reached > oldest ? progress->reached : oldest;
    Stroke stroke = {.curve = curve, .mask = mask, .scale = scale, .dash = progress->dash};
    if (start < last) {
        join_points(&stroke, start, last);
    }
    *progress = (CurveProgress){.reached = last, .dash = stroke.dash};
}
