#include "views/stage/symbol_labels.h"

#include "gfx/formula_draw.h"
#include "views/common/picked_link.h"
#include "views/stage/angle_marks.h"
#include "views/stage/arrow_list.h"

// Layout units. A body that is drawn shorter has no room for its centre and inertia.
enum { PADDING = 1, ROOMY_BODY = 130 };

bool symbol_labels_are_shown(const Scene *scene) {
    return word_list_has(scene->show, SHOW_LABELS) || scene->view == VIEW_EQUATIONS;
}

static void draw_label(const Figure *figure, const LabelSpace *space, LabelWish wish, Text tex) {
    const double largest = picked_link_stands_out(figure->scene) ? 18 : 26; // beside short links
    const TextStyle style = {round(clamp(20 * figure->camera.zoom, 15, largest)),
                             figure->theme->text, ALIGN_CENTRE};
    const FormulaSize size = formula_size(space->canvas, style, tex.s);
    wish.width = size.width + 2 * PADDING;
    wish.height = size.above + size.below + 2 * PADDING;
    Rect place;
    if (!rect_contains(space->bounds, wish.anchor)) {
        return;
    }
    const LabelFit fit = label_space_place(space, wish, &place);
    if (fit == LABEL_ON_TEXT) {
        return;
    }
    if (fit == LABEL_ON_LINE) {
        canvas_box(space->canvas, place, 4, color_faded(space->theme->background, 0.85));
    }
    formula_draw(space->canvas, (Point){rect_centre(place).x, place.y + PADDING + size.above},
                 style, tex.s);
}

// A unit vector across the body: to the side away from its angle's arc.
static Point outward(const Figure *figure, int body) {
    const double angle = wrapped(figure_motion(figure)->state.q[body]);
    const BodyAxes axes = body_axes_turned((Point){0, 0}, angle, 1);
    return body_axes_point(axes, 0, angle < 0 ? -1 : 1);
}

static LabelWish wish_beside(Point at, Point toward, double clearance) {
    return (LabelWish){.anchor = point_moved(at, clearance * toward.x, clearance * toward.y),
                       .toward = toward};
}

static double half_width(const Figure *figure, int body) {
    return (body_is_point(&figure_bodies(figure)->body[body]) ? 1 : 8) * figure->camera.zoom;
}

static bool has_details(const Figure *figure, int body) {
    const Body *own = &figure_bodies(figure)->body[body];
    return !body_is_point(own) && own->length * figure->camera.scale >= ROOMY_BODY;
}

// The last bob has its label beyond it, where the rod's own is furthest away.
static void draw_mass(const Figure *figure, const LabelSpace *space, int body) {
    const Bodies *bodies = figure_bodies(figure);
    const bool last_bob = body + 1 == bodies->count && body_is_point(&bodies->body[body]);
    const Point beyond =
        body_axes_turned((Point){0, 0}, figure_motion(figure)->state.q[body], 1).along;
    const double radius = fmax(arrow_list_bob_radius(figure, body), 7 * figure->camera.zoom);
    const int n = body + 1;
    draw_label(figure, space,
               wish_beside(figure_centre(figure, body), last_bob ? beyond : outward(figure, body),
                           radius + 1),
               has_details(figure, body) ? text_format("m_{%d}, I_{%d}", n, n)
                                         : text_format("m_{%d}", n));
}

// The natural length stands by its mark, across the coil from the length and the stiffness.
static void draw_stretching(const Figure *figure, const LabelSpace *space) {
    const double zoom = figure->camera.zoom;
    const Point side = outward(figure, 0);
    const Point natural =
        body_axes_point(figure_axes(figure, 0), figure_bodies(figure)->body[0].length, 0);
    const Point middle = point_between(figure_joint(figure, 0), figure_end(figure, 0), 0.45);
    draw_label(figure, space, wish_beside(natural, (Point){-side.x, -side.y}, 28 * zoom),
               text_format("l_1"));
    draw_label(figure, space, wish_beside(middle, side, 13 * zoom), text_format("r, k"));
}

// A rod has its length at its middle. Any other body has its mass there, so its length goes by its
// end, and the distance of its centre on the way to that.
static void draw_lengths(const Figure *figure, const LabelSpace *space, int body) {
    const bool point = body_is_point(&figure_bodies(figure)->body[body]);
    const Point joint = figure_joint(figure, body);
    const Point side = outward(figure, body);
    const double clearance = half_width(figure, body);
    const double along = point ? (body == 0 ? 0.45 : 0.6) : 0.85;
    draw_label(figure, space,
               wish_beside(point_between(joint, figure_end(figure, body), along), side, clearance),
               text_format("l_{%d}", body + 1));
    if (has_details(figure, body)) {
        draw_label(
            figure, space,
            wish_beside(point_between(joint, figure_centre(figure, body), 0.4), side, clearance),
            text_format("c_{%d}", body + 1));
    }
}

void symbol_labels_draw(const Figure *figure, const LabelSpace *space) {
    const bool one = picked_link_stands_out(figure->scene);
    const int first = one ? picked_link_body(figure->scene) : 0;
    const int attached = one ? first + 1 : figure_readings(figure)->attached;
    const int count = one ? first + 1 : figure_bodies(figure)->count;
    for (int body = first; body < attached; body++) {
        draw_label(figure, space, angle_marks_wish(figure, body, radians(30)),
                   text_format("\\theta_{%d}", body + 1));
    }
    for (int body = first; body < count; body++) {
        draw_mass(figure, space, body);
    }
    if (pendulum_has_length(figure_pendulum(figure))) {
        draw_stretching(figure, space);
        return;
    }
    for (int body = first; body < attached; body++) {
        draw_lengths(figure, space, body);
    }
}
