#include "views/equations/term_signs.h"

#include "views/equations/terms.h"
#include "views/stage/angle_marks.h"
#include "views/stage/arrow_list.h"
#include "views/stage/arrows.h"

enum { ARROW_LENGTH = 70, ARC_PIECES = 20 }; // layout units at a zoom of 1

static const double half_turn_span = 0.62; // rad

static Point place_of(const Figure *figure, Planar place) {
    return camera_point(&figure->camera, place.x, place.y);
}

// An arrow on a bob starts at its rim.
static double radius_at(const Figure *figure, Point at) {
    for (int body = 0; body < figure_bodies(figure)->count; body++) {
        if (point_distance(at, figure_end(figure, body)) < 1) {
            return arrow_list_bob_radius(figure, body);
        }
    }
    return 0;
}

static void draw_arrow(const Figure *figure, const Sign *sign, Pen pen) {
    const Point from = place_of(figure, sign->at);
    const double length = ARROW_LENGTH * figure->camera.zoom;
    const Point to = point_moved(from, length * sign->toward.x, -length * sign->toward.y);
    arrows_draw_one(figure->canvas, from, to, radius_at(figure, from), pen);
}

// With no sense, it has no head.
static void draw_turn(const Figure *figure, const Sign *sign, Pen pen) {
    const Point joint = place_of(figure, sign->at);
    const double middle = atan2(sign->toward.x, -sign->toward.y);
    const double radius = 1.2 * angle_marks_radius(figure);
    const double way = sign->sense < 0 ? -1 : 1;
    BodyAxes axes = {.origin = joint};
    for (int i = 0; i <= ARC_PIECES; i++) {
        const double share = 1.8 * i / ARC_PIECES - 1;
        axes = body_axes_turned(joint, middle + way * share * half_turn_span, 1);
        canvas_to(figure->canvas, body_axes_point(axes, radius, 0), pen);
    }
    canvas_lift(figure->canvas);
    if (sign->sense != 0) {
        arrows_draw_one(figure->canvas, body_axes_point(axes, radius, 0),
                        body_axes_point(axes, radius - 1.5, way * 4 * pen.width), 0, pen);
    }
}

static void draw_height(const Figure *figure, const Sign *sign, Pen pen) {
    const Point top = place_of(figure, sign->at);
    const Point hanging = place_of(figure, sign->toward);
    const Point foot = {top.x, hanging.y};
    const double radius = radius_at(figure, top);
    const double beyond = copysign(10, foot.x - hanging.x);
    canvas_dashes(figure->canvas, point_moved(hanging, -beyond, 0), point_moved(foot, beyond, 0), 4,
                  (Pen){1.4, pen.color});
    if (fabs(foot.y - top.y) > radius) {
        arrows_draw_one(figure->canvas, foot, point_moved(top, 0, copysign(radius, foot.y - top.y)),
                        0, pen);
    }
}

void term_signs_draw(const Figure *figure, const Term *term) {
    const Pen pen = {clamp(3.6 * figure->camera.zoom, 2.4, 4),
                     terms_color(figure->theme, term->kind)};
    const Rect outer = canvas_clip(figure->canvas, figure->camera.area);
    for (int i = 0; i < term->sign_count; i++) {
        const Sign *sign = &term->signs[i];
        if (sign->kind == SIGN_ARROW) {
            draw_arrow(figure, sign, pen);
        } else if (sign->kind == SIGN_TURN) {
            draw_turn(figure, sign, pen);
        } else {
            draw_height(figure, sign, pen);
        }
    }
    canvas_unclip(figure->canvas, outer);
}
