#include "views/stage/arrows.h"

#include "views/stage/arrow_lanes.h"

static BodyAxes shaft_of(Point from, Point to) {
    const double length = point_distance(from, to);
    return (BodyAxes){.origin = from,
                      .along = {(to.x - from.x) / length, (to.y - from.y) / length}};
}

void arrows_draw_one(Canvas *canvas, Point from, Point to, double offset, Pen pen) {
    const double length = point_distance(from, to);
    if (length < 1) {
        return;
    }
    const BodyAxes shaft = shaft_of(from, to);
    const double head = fmin(length, 4 + 2.4 * pen.width);
    const double tip = offset + length;
    const Point corners[] = {
        body_axes_point(shaft, tip, 0),
        body_axes_point(shaft, tip - head, 0.42 * head),
        body_axes_point(shaft, tip - head, -0.42 * head),
    };
    canvas_line(canvas, body_axes_point(shaft, offset, 0),
                body_axes_point(shaft, tip - 0.8 * head, 0), pen);
    canvas_polygon(canvas, corners, COUNT_OF(corners), pen.color);
}

// With this many open `heads`, one behind the other.
static void draw_open(Canvas *canvas, Point from, Point to, int heads, Pen pen) {
    const double length = point_distance(from, to);
    if (length < 1) {
        return;
    }
    const BodyAxes shaft = shaft_of(from, to);
    const double head = fmin(length / heads, 4 * pen.width);
    canvas_line(canvas, from, to, pen);
    for (int i = 0; i < heads; i++) {
        const double tip = length - 0.8 * i * head;
        for (int side = -1; side <= 1; side += 2) {
            canvas_line(canvas, body_axes_point(shaft, tip, 0),
                        body_axes_point(shaft, tip - head, side * 0.55 * head), pen);
        }
    }
}

void arrows_draw_kind(const Figure *figure, ArrowKind kind, Point from, Point to, Color color) {
    const double zoom = clamp(figure->camera.zoom, 0.8, 1.15);
    if (kind == ARROW_FORCE) {
        arrows_draw_one(figure->canvas, from, to, 0, (Pen){2.6 * zoom, color});
    } else {
        draw_open(figure->canvas, from, to, kind == ARROW_VELOCITY ? 1 : 2,
                  (Pen){1.8 * zoom, color});
    }
}

static Point point_along(const Arrow *arrow, double share) {
    return point_moved(arrow->from, share * arrow->vector.x, share * arrow->vector.y);
}

void arrows_draw(ArrowList *list, const Figure *figures, int count) {
    arrow_lanes_choose(list, figures, count);
    for (int i = 0; i < list->count; i++) {
        const Arrow *arrow = &list->arrows[i];
        const bool is_second = count > 1 && arrow->role == ROLE_B;
        arrows_draw_kind(figures, arrow->kind, arrow->from, point_along(arrow, 1),
                         color_faded(arrow->color, is_second ? 0.6 : 1));
    }
}

// The share of the arrow that lies inside `bounds`, roughly; below zero if none does.
static double share_inside(const Arrow *arrow, Rect bounds) {
    enum { STEPS = 16 };
    int steps = STEPS;
    while (steps >= 0 && !rect_contains(bounds, point_along(arrow, (double)steps / STEPS))) {
        steps--;
    }
    return (double)steps / STEPS;
}

// At the head or beside the middle. A pull prefers the middle, since its head points at another
// body.
static bool draw_label(const Arrow *arrow, const LabelSpace *space, const char *text,
                       LabelFit worst) {
    const double inside = share_inside(arrow, space->bounds);
    const Point v = arrow->vector;
    const bool has_length = hypot(v.x, v.y) > 1e-3;
    const LabelWish at_head = {.anchor = has_length ? point_along(arrow, inside)
                                                    : point_moved(arrow->at, arrow->rim, 0),
                               .toward = has_length ? v : (Point){1, 0}};
    // On the side of its lane, away from the rod.
    const double lane = v.x * (arrow->from.y - arrow->at.y) - v.y * (arrow->from.x - arrow->at.x);
    const Point outward = lane < -1e-3 ? (Point){v.y, -v.x} : (Point){-v.y, v.x};
    const LabelWish beside = {.anchor = point_along(arrow, 0.6 * inside), .toward = outward};
    const TextStyle style = {UI_SMALL, arrow->color};
    if (inside < 0 || !has_length) {
        return inside >= 0 && label_space_draw(space, at_head, style, text, worst);
    }
    return label_space_draw(space, arrow->is_pull ? beside : at_head, style, text, worst) ||
           label_space_draw(space, arrow->is_pull ? at_head : beside, style, text, worst);
}

void arrows_draw_labels(const ArrowList *list, const LabelSpace *space) {
    for (int i = 0; i < list->count; i++) {
        const Arrow *arrow = &list->arrows[i];
        if (!arrow->symbol[0]) {
            continue;
        }
        const Text whole = text_format("%s = %s", arrow->symbol, arrow->value);
        if (!arrow->value[0] || !draw_label(arrow, space, whole.s, LABEL_CLEAR)) {
            draw_label(arrow, space, arrow->symbol, LABEL_ON_LINE);
        }
    }
}
