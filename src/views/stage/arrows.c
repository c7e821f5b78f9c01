#include "views/stage/arrows.h"

#include "base/number.h"
#include "physics/methods/method.h"
#include "ui/axes.h"
#include "views/common/wording.h"
#include "views/systems/table.h"

double arrows_bob_radius(const Figure *figure, int body) {
    const SystemView *view = system_view(figure->scene);
    const bool has_bob = view->has_bobs && body_is_point(&figure_bodies(figure)->body[body]);
    return has_bob ? view->grip(figure, body).radius : 0;
}

void arrows_draw_one(Canvas *canvas, Point from, Point to, double offset, Pen pen) {
    const double length = point_distance(from, to);
    if (length < 1) {
        return;
    }
    const BodyAxes shaft = {.origin = from,
                            .along = {(to.x - from.x) / length, (to.y - from.y) / length}};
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

// The scales come from pendulum A alone, so that the arrows of twins can be compared.
static const Bodies *bodies_of_a(const Figure *figure) {
    return &figure->run->pendulums[ROLE_A].bodies;
}

// In layout units.
static double longest_arrow(const Figure *figure) {
    return fmin(bodies_reach(bodies_of_a(figure)) * figure->camera.scale, 260);
}

static double typical_force(const Figure *figure) {
    return bodies_typical_force(bodies_of_a(figure), figure->run->energy_scale);
}

// Layout units to a newton. It stays the same throughout a run.
static double force_scale(const Figure *figure) {
    return 0.32 * longest_arrow(figure) / typical_force(figure);
}

// Layout units to a metre per second.
static double velocity_scale(const Frame *frame, const Figure *figure) {
    const double *largest_spins = frame->experiment->largest[VARIABLE_RATE];
    const double fastest = bodies_top_speed(bodies_of_a(figure), largest_spins);
    return longest_arrow(figure) / axes_round_up(fastest);
}

static Pen force_pen(const Figure *figure, Color color) {
    return (Pen){2.6 * fmax(0.7, figure->camera.zoom), color};
}

static Pen velocity_pen(const Figure *figure) {
    return (Pen){1.8, figure->theme->text};
}

// A wider arrow in the background's colour lifts it off the rod that it lies along.
static void draw_force(const Figure *figure, int body, Point from, Point to, Color color) {
    const Pen pen = force_pen(figure, color);
    const Pen border = {pen.width + 1.5, figure->theme->background};
    const double offset = arrows_bob_radius(figure, body);
    arrows_draw_one(figure->canvas, from, to, offset, border);
    arrows_draw_one(figure->canvas, from, to, offset, pen);
}

void arrows_draw_weights(const Figure *figure) {
    const Bodies *bodies = figure_bodies(figure);
    for (int body = 0; body < bodies->count; body++) {
        const Point from = figure_centre(figure, body);
        const double length = bodies_weight(bodies, body) * force_scale(figure);
        draw_force(figure, body, from, point_moved(from, 0, length), figure->theme->violet);
    }
}

// The pull of a rod on its own body and on the one above. A thin rod pulls on the bob at its end,
// and a solid body is pulled at its joint.
static void draw_tension(const Figure *figure, int body, double tension, Color color) {
    const Body *own = &figure_bodies(figure)->body[body];
    const BodyAxes rod = figure_axes(figure, body);
    // All in m. Where there is a pair of arrows, they lie on either side of the rod.
    const double start = body_is_point(own) ? own->length : 0;
    const double length = tension * force_scale(figure) / figure->camera.scale;
    const double aside = body > 0 ? 4.5 * figure->camera.zoom / figure->camera.scale : 0;
    draw_force(figure, body, body_axes_point(rod, start, aside),
               body_axes_point(rod, start - length, aside), color);
    if (body > 0) {
        draw_force(figure, body - 1, body_axes_point(rod, 0, -aside),
                   body_axes_point(rod, length, -aside), color);
    }
}

// A method that finds the tensions itself finds them as multipliers times lengths.
static Text tension_symbol(const Figure *figure, int body) {
    if (method_row(figure_pendulum(figure)->method)->tensions) {
        return text_format("%s%s", wording_body_symbol("λ", body).s,
                           wording_body_symbol("l", body).s);
    }
    return wording_body_symbol("T", body);
}

static void add_weights(Readout *readout, const Figure *figure) {
    const Bodies *bodies = figure_bodies(figure);
    Text list = {""};
    for (int body = 0; body < bodies->count; body++) {
        text_append(list.s, sizeof list.s, "%s%s", body > 0 ? ", " : "",
                    number_short(bodies_weight(bodies, body), 4).s);
    }
    readout_add_dotted(readout, bodies->count > 1 ? "Weights" : "Weight",
                       text_format("%s N", list.s), figure->theme->violet);
}

void arrows_draw_forces(const Figure *figure, Readout *readout) {
    const int first = system_view(figure->scene)->first_tension;
    const double size = typical_force(figure);
    arrows_draw_weights(figure);
    for (int body = first; body < figure_bodies(figure)->count; body++) {
        const double tension = figure_readings(figure)->tensions[body];
        const bool pushes = tension < -1e-9 * size;
        const Color color = pushes ? figure->theme->bad : figure->theme->good;
        const Text label = text_format("%s %s", pushes ? "Compression" : "Tension",
                                       tension_symbol(figure, body).s);
        draw_tension(figure, body, tension, color);
        readout_add_dotted(readout, label.s, readout_value(fabs(tension), size, " N"), color);
    }
    add_weights(readout, figure);
}

void arrows_draw_velocities(const Frame *frame, const Figure *figure) {
    const double scale = velocity_scale(frame, figure);
    for (int body = 0; body < figure_bodies(figure)->count; body++) {
        const Planar velocity = figure_readings(figure)->pose.velocity[body];
        const Point end = figure_end(figure, body);
        arrows_draw_one(figure->canvas, end,
                        point_moved(end, scale * velocity.x, -scale * velocity.y),
                        arrows_bob_radius(figure, body), velocity_pen(figure));
    }
}

// Takes its row off the bottom of `column`, if there is room. `scale` is in layout units to one
// `unit`.
static void draw_scale(const Figure *figure, Rect *column, double scale, const char *unit,
                       Pen pen) {
    if (column->h < 18) {
        return;
    }
    const double value = axes_round_up(30 / scale);
    const Point from = rect_left(rect_cut_bottom(column, 18));
    const Point to = point_moved(from, value * scale, 0);
    canvas_box(figure->canvas, (Rect){from.x, from.y - 9, value * scale + 62, 18}, 0,
               figure->theme->background);
    arrows_draw_one(figure->canvas, from, to, 0, pen);
    canvas_text_draw(figure->canvas, point_moved(to, 6, 0),
                     (TextStyle){UI_SMALL, figure->theme->quiet},
                     text_format("%s %s", number_short(value, 2).s, unit).s);
}

void arrows_draw_scales(const Frame *frame, const Figure *figure, Rect column) {
    if (word_list_has(figure->scene->show, SHOW_FORCES)) {
        draw_scale(figure, &column, force_scale(figure), "N",
                   force_pen(figure, figure->theme->good));
    }
    if (word_list_has(figure->scene->show, SHOW_VELOCITIES)) {
        draw_scale(figure, &column, velocity_scale(frame, figure), "m/s", velocity_pen(figure));
    }
}
