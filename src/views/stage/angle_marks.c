#include "views/stage/angle_marks.h"

#include "base/number.h"
#include "physics/polar.h"
#include "scene/hide.h"
#include "views/common/picked_link.h"
#include "views/common/quantity_style.h"
#include "views/common/readout.h"

static Point toward(Point from, double angle, double distance) {
    return point_moved(from, distance * sin(angle), distance * cos(angle));
}

static double angle_of(const Figure *figure, int body) {
    return wrapped(figure_motion(figure)->state.q[body]);
}

double angle_marks_radius(const Figure *figure) {
    const double usual = (figure->bare ? 46 : 34) * fmax(figure->camera.zoom, 0.8);
    if (!picked_link_applies(figure->scene)) {
        return usual;
    }
    // An arc that reached past its link would seem to belong to the next.
    const Bodies *bodies = figure_bodies(figure);
    const double link = bodies_total_length(bodies) / bodies->count * figure->camera.scale;
    return clamp(0.6 * link, 0.4 * usual, usual);
}

void angle_marks_draw_arcs(const Figure *figure) {
    enum { ARC_PIECES = 24 };
    Canvas *canvas = figure->canvas;
    const double radius = angle_marks_radius(figure);
    for (int body = 0; body < figure_readings(figure)->attached; body++) {
        if (!picked_link_marks(figure->scene, body)) {
            continue;
        }
        const Point joint = figure_joint(figure, body);
        const Pen pen = {1.4, figure_body_color(figure, body)};
        canvas_dashes(canvas, toward(joint, 0, 0.45 * radius), toward(joint, 0, 1.6 * radius), 3,
                      (Pen){1.2, figure->theme->quiet});
        for (int i = 0; i <= ARC_PIECES; i++) {
            canvas_to(canvas, toward(joint, angle_of(figure, body) * i / ARC_PIECES, radius), pen);
        }
        canvas_lift(canvas);
    }
}

LabelWish angle_marks_wish(const Figure *figure, int body, double roomy) {
    const Point joint = figure_joint(figure, body);
    const double angle = angle_of(figure, body);
    const double radius = angle_marks_radius(figure);
    // A narrow angle has no room inside, so its value goes on the other side of the vertical.
    if (fabs(angle) < roomy) {
        return (LabelWish){.anchor = toward(joint, 0, radius), .toward = {angle < 0 ? 1 : -1, 0}};
    }
    return (LabelWish){.anchor = toward(joint, angle / 2, radius),
                       .toward = toward((Point){0, 0}, angle / 2, 1)};
}

// A length that is a coordinate too stands beside its middle, away from the angle's arc.
static void draw_length(const Figure *figure, const LabelSpace *space) {
    const double length = figure_motion(figure)->state.q[POLAR_LENGTH];
    const double across = angle_of(figure, 0) + (angle_of(figure, 0) < 0 ? -PI : PI) / 2;
    const Point middle = point_between(figure_joint(figure, 0), figure_end(figure, 0), 0.6);
    const LabelWish wish = {.anchor = toward(middle, across, 14 * figure->camera.zoom),
                            .toward = toward((Point){0, 0}, across, 1)};
    const TextStyle style = {UI_TEXT, quantity_style_body_pen(figure->theme, POLAR_LENGTH).color};
    const double size = 10 * figure_bodies(figure)->body[0].length;
    label_space_draw(space, wish, style, readout_value(length, size, " m").s, LABEL_ON_LINE);
}

void angle_marks_draw_values(const Figure *figure, const LabelSpace *space, int decimals) {
    for (int body = 0; body < figure_readings(figure)->attached; body++) {
        if (!picked_link_marks(figure->scene, body)) {
            continue;
        }
        const double angle = angle_of(figure, body);
        const TextStyle style = {UI_TEXT, figure_body_color(figure, body)};
        label_space_draw(space, angle_marks_wish(figure, body, radians(65)), style,
                         text_format("%s°", number_fixed(degrees(angle), decimals).s).s,
                         LABEL_ON_LINE);
    }
    if (pendulum_has_length(figure_pendulum(figure)) &&
        !hide_covers(figure->scene, QUANTITY_LENGTH)) {
        draw_length(figure, space);
    }
}
