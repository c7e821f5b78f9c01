#include "views/chrome/drawing.h"

#include <string.h>

// A longer stroke goes on as another, so that making room never takes the one being drawn.
enum { LONGEST_STROKE = DRAWING_POINTS / 4, CURVE_PIECES = 4 };

static const double least_move = 3; // layout units; less is the hand's or the screen's jitter

static Point share_of(Rect rect, Point at) {
    return (Point){(at.x - rect.x) / rect.w, (at.y - rect.y) / rect.h};
}

static Point place_in(Rect rect, Point share) {
    return (Point){rect.x + share.x * rect.w, rect.y + share.y * rect.h};
}

static UiArea in_shares(Rect window, UiArea area) {
    const Point corner = share_of(window, (Point){area.rect.x, area.rect.y});
    return (UiArea){area.id, {corner.x, corner.y, area.rect.w / window.w, area.rect.h / window.h}};
}

static Point point_of(const Drawing *drawing, const DrawingStroke *stroke, int index, Rect window) {
    return place_in(window, place_in(stroke->anchor.rect, drawing->points[stroke->first + index]));
}

static void remove_oldest_stroke(Drawing *drawing) {
    const int freed = drawing->strokes[0].count;
    drawing->point_count -= freed;
    drawing->stroke_count--;
    memmove(drawing->points, drawing->points + freed, (size_t)drawing->point_count * sizeof(Point));
    for (int i = 0; i < drawing->stroke_count; i++) {
        drawing->strokes[i] = drawing->strokes[i + 1];
        drawing->strokes[i].first -= freed;
    }
}

static void add_stroke(Drawing *drawing, UiArea anchor) {
    if (drawing->stroke_count == DRAWING_STROKES) {
        remove_oldest_stroke(drawing);
    }
    drawing->strokes[drawing->stroke_count++] =
        (DrawingStroke){.anchor = anchor, .first = drawing->point_count};
}

static void add_point(Drawing *drawing, Rect window, Point at) {
    if (drawing->point_count == DRAWING_POINTS) {
        remove_oldest_stroke(drawing);
    }
    DrawingStroke *stroke = &drawing->strokes[drawing->stroke_count - 1];
    drawing->points[drawing->point_count++] = share_of(stroke->anchor.rect, share_of(window, at));
    stroke->count++;
}

void drawing_begin_stroke(Drawing *drawing, Rect window, UiArea anchor, Point at) {
    add_stroke(drawing, in_shares(window, anchor));
    add_point(drawing, window, at);
}

void drawing_extend_stroke(Drawing *drawing, Rect window, Point to) {
    if (drawing->stroke_count == 0) {
        return; // it was rubbed out while the button was held
    }
    const DrawingStroke stroke = drawing->strokes[drawing->stroke_count - 1];
    const Point last = point_of(drawing, &stroke, stroke.count - 1, window);
    if (point_distance(last, to) < least_move) {
        return;
    }
    if (stroke.count == LONGEST_STROKE) {
        add_stroke(drawing, stroke.anchor);
        add_point(drawing, window, last);
    }
    add_point(drawing, window, to);
}

void drawing_remove_last_stroke(Drawing *drawing) {
    if (drawing->stroke_count > 0) {
        drawing->point_count = drawing->strokes[--drawing->stroke_count].first;
    }
}

void drawing_follow(Drawing *drawing, Rect window, UiArea anchor) {
    for (int i = 0; i < drawing->stroke_count; i++) {
        if (drawing->strokes[i].anchor.id == anchor.id) {
            drawing->strokes[i].anchor = in_shares(window, anchor);
        }
    }
}

// Each corner becomes a parabola between the middles of its sides. On a long side it starts nearer,
// so that a corner which was meant stays one.
static void round_corner(Canvas *canvas, Point before, Point corner, Point after, Pen pen) {
    const double reach = 16; // layout units
    const Point from =
        point_between(corner, before, fmin(0.5, reach / point_distance(corner, before)));
    const Point to = point_between(corner, after, fmin(0.5, reach / point_distance(corner, after)));
    const double piece = 7; // pixels; shorter ones cost time and look no rounder
    const int pieces =
        (int)clamp(ceil(point_distance(from, to) * canvas->scale / piece), 1, CURVE_PIECES);
    for (int i = 0; i <= pieces; i++) {
        const double share = (double)i / pieces;
        canvas_to(canvas,
                  point_between(point_between(from, corner, share),
                                point_between(corner, to, share), share),
                  pen);
    }
}

void drawing_draw(const Drawing *drawing, Canvas *canvas, Rect window, Pen pen) {
    for (int i = 0; i < drawing->stroke_count; i++) {
        const DrawingStroke *stroke = &drawing->strokes[i];
        const Point start = point_of(drawing, stroke, 0, window);
        if (stroke->count == 1) {
            canvas_disc(canvas, start, pen.width, pen.color);
            continue;
        }
        canvas_lift(canvas);
        canvas_to(canvas, start, pen);
        for (int k = 1; k + 1 < stroke->count; k++) {
            round_corner(canvas, point_of(drawing, stroke, k - 1, window),
                         point_of(drawing, stroke, k, window),
                         point_of(drawing, stroke, k + 1, window), pen);
        }
        canvas_to(canvas, point_of(drawing, stroke, stroke->count - 1, window), pen);
    }
    canvas_lift(canvas);
}
