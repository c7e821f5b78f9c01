#include "views/systems/hinged_figure.h"

#include "scene/hide.h"
#include "views/systems/figure_parts.h"

Extent hinged_figure_extent(const Scene *scene, const Run *run, const Sample *sample, Role role) {
    (void)scene;
    (void)sample;
    const double reach = bodies_reach(&run->pendulums[role].bodies);
    return (Extent){.left = -reach, .right = reach, .bottom = -reach, .top = reach};
}

static double heaviest_mass(const Bodies *bodies) {
    double heaviest = 0;
    for (int body = 0; body < bodies->count; body++) {
        heaviest = fmax(heaviest, bodies->body[body].mass);
    }
    return heaviest;
}

// 1 for a kilogram. The bodies are sized like balls of one material, within the 0.1 to 10 kg that
// the stage has room for. Under a kilogram the heaviest shrinks more slowly, to be seen from afar.
static double size_of(const Figure *figure, int body) {
    if (hide_has(figure->scene, HIDE_MASSES)) {
        return 1;
    }
    const Bodies *bodies = figure_bodies(figure);
    const double heaviest = heaviest_mass(bodies);
    const double largest = pow(clamp(heaviest, 0.1, 10), heaviest < 1 ? 1.0 / 8 : 1.0 / 3);
    return largest * cbrt(bodies->body[body].mass / heaviest);
}

Grip hinged_figure_grip(const Figure *figure, int body) {
    const double usual = body_is_point(&figure_bodies(figure)->body[body]) ? 13 : 8;
    const double radius = fmax(4, usual * size_of(figure, body));
    return (Grip){.at = figure_end(figure, body), .radius = radius * figure->camera.zoom};
}

void hinged_figure_backdrop(const Figure *figure) {
    if (figure->bare) {
        return;
    }
    const Camera *camera = &figure->camera;
    const Color color = color_mix(figure->theme->line, figure->theme->quiet, 0.15);
    const double radius = bodies_total_length(figure_bodies(figure)) * camera->scale;
    const int dots = 4 * (int)clamp(radius / 6, 4, 60);
    for (int i = 0; i < dots; i++) {
        const double angle = 2 * PI * i / dots;
        const Point dot = point_moved(camera->pivot, radius * sin(angle), radius * cos(angle));
        if (rect_contains(camera->area, dot)) {
            canvas_disc(figure->canvas, dot, 0.9, color);
        }
    }
}

// The usual sign for a centre of mass: a circle with two opposite quarters filled.
static void draw_centre_of_mass(const Figure *figure, int body, double radius) {
    enum { ARC_PIECES = 6 };
    const Point centre = figure_centre(figure, body);
    const BodyAxes axes = {.origin = centre, .along = figure_axes(figure, body).along};
    const double size = 0.8 * radius / figure->camera.scale; // m
    canvas_disc(figure->canvas, centre, radius, figure->theme->background);
    for (int side = -1; side <= 1; side += 2) {
        Point corners[ARC_PIECES + 2] = {centre};
        for (int i = 0; i <= ARC_PIECES; i++) {
            const double angle = PI / 2 * i / ARC_PIECES;
            corners[i + 1] =
                body_axes_point(axes, side * size * cos(angle), side * size * sin(angle));
        }
        canvas_polygon(figure->canvas, corners, COUNT_OF(corners), figure->theme->text);
    }
    canvas_ring(figure->canvas, centre, 0.86 * radius, (Pen){1.2, figure->theme->text});
}

// The bar reaches the centre of mass, even if that lies behind the joint or past the end.
static void fill_bar(const Figure *figure, int body, double margin, Color color) {
    const Body *own = &figure_bodies(figure)->body[body];
    const BodyAxes axes = figure_axes(figure, body);
    const Point from = body_axes_point(axes, fmin(0, own->centre), 0);
    const Point to = body_axes_point(axes, fmax(own->length, own->centre), 0);
    const double width = 2 * (hinged_figure_grip(figure, body).radius + margin);
    figure_parts_bar(figure->canvas, from, to, (Pen){width, color});
}

static void draw_bar(const Figure *figure, int body) {
    const double zoom = figure->camera.zoom;
    fill_bar(figure, body, 1.5 * zoom, figure->theme->background);
    fill_bar(figure, body, 0, figure_color(figure));
    draw_centre_of_mass(figure, body, 7.5 * zoom);
    figure_parts_axle(figure, figure_joint(figure, body), 4.6 * zoom);
}

void hinged_figure_draw_bob(const Figure *figure, int body) {
    const Grip bob = hinged_figure_grip(figure, body);
    canvas_disc(figure->canvas, bob.at, bob.radius + 1.8 * figure->camera.zoom,
                figure->theme->background);
    canvas_disc(figure->canvas, bob.at, bob.radius, figure_color(figure));
}

void hinged_figure_draw(const Figure *figure) {
    const Bodies *bodies = figure_bodies(figure);
    const double zoom = figure->camera.zoom;
    for (int body = 0; body < bodies->count; body++) {
        if (body_is_point(&bodies->body[body])) {
            canvas_line(figure->canvas, figure_joint(figure, body), figure_end(figure, body),
                        (Pen){3.2 * zoom, figure->theme->text});
        } else {
            draw_bar(figure, body);
        }
    }
    // A bar has drawn its own axle.
    if (body_is_point(&bodies->body[0])) {
        figure_parts_axle(figure, figure->camera.pivot, 6.2 * zoom);
    }
    for (int body = 0; body < bodies->count; body++) {
        if (body_is_point(&bodies->body[body])) {
            hinged_figure_draw_bob(figure, body);
        }
    }
    const Grip last = hinged_figure_grip(figure, bodies->count - 1);
    figure_parts_letter(figure, last.at, last.radius);
}

void hinged_figure_outline(const Figure *figure, Pen pen, double margin) {
    const Bodies *bodies = figure_bodies(figure);
    for (int body = 0; body < bodies->count; body++) {
        if (body_is_point(&bodies->body[body]) || margin == 0) {
            canvas_line(figure->canvas, figure_joint(figure, body), figure_end(figure, body), pen);
        } else {
            fill_bar(figure, body, margin + pen.width / 2, pen.color);
            fill_bar(figure, body, margin - pen.width / 2, figure->theme->background);
        }
    }
    for (int body = 0; body < bodies->count; body++) {
        const Grip bob = hinged_figure_grip(figure, body);
        if (body_is_point(&bodies->body[body])) {
            figure_parts_ring(figure, bob.at, bob.radius + margin, pen);
        }
    }
}
