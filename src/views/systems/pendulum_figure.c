// The double and the simple pendulum. A point mass is a bob on a thin rod; any other body is a bar.
#include "views/systems/figures.h"

static int body_count(const Figure *figure) {
    return sketch_pendulum(figure)->system == SYSTEM_SIMPLE ? 1 : 2;
}

static Extent extent_of(const Run *run, const Sample *sample, Role role) {
    (void)sample;
    const double reach = sketch_reach(&run->pendulums[role].bodies);
    return (Extent){-reach, reach, -reach, reach};
}

static Grip grip_of(const Figure *figure, Joint joint) {
    const Bodies *bodies = &sketch_pendulum(figure)->bodies;
    const Pose *pose = &sketch_readings(figure)->pose;
    const int body = joint == JOINT_LOWER;
    // Sized like balls of one material, within the 0.1 to 10 kg that the stage has room for.
    const double heaviest = fmax(bodies->m1, bodies->m2);
    const double mass = (body ? bodies->m2 : bodies->m1) * clamp(heaviest, 0.1, 10) / heaviest;
    const double radius = fmax(4, (sketch_is_point(bodies, body) ? 13 : 8) * cbrt(mass));
    return (Grip){
        camera_point(&figure->camera, body ? pose->x2 : pose->x1, body ? pose->y2 : pose->y1),
        body < body_count(figure) ? radius * figure->camera.zoom : 0};
}

static void draw_reach(const Figure *figure) {
    const Bodies *bodies = &sketch_pendulum(figure)->bodies;
    const double radius = (bodies->l1 + bodies->l2) * figure->camera.scale;
    const int dots = 4 * (int)clamp(radius / 6, 4, 60);
    for (int i = 0; i < dots; i++) {
        const double angle = 2 * PI * i / dots;
        const Point dot =
            point_moved(figure->camera.pivot, radius * sin(angle), radius * cos(angle));
        if (rect_contains(figure->camera.area, dot)) {
            canvas_disc(figure->canvas, dot, 0.9,
                        color_mix(figure->theme->line, figure->theme->quiet, 0.15));
        }
    }
}

// The engineer's mark: a circle with two opposite quarters filled.
static void draw_centre(const Figure *figure, int body, double radius) {
    enum { ARC = 6 };
    const Point centre = sketch_centre(figure, body);
    const Rigid mark = {centre, sketch_rigid(figure, body).along};
    const double size = 0.8 * radius / figure->camera.scale;
    canvas_disc(figure->canvas, centre, radius, figure->theme->background);
    for (int side = -1; side <= 1; side += 2) {
        Point corners[ARC + 2] = {centre};
        for (int i = 0; i <= ARC; i++) {
            const double angle = PI / 2 * i / ARC;
            corners[i + 1] = sketch_at(mark, side * size * cos(angle), side * size * sin(angle));
        }
        canvas_polygon(figure->canvas, corners, COUNT_OF(corners), figure->theme->text);
    }
    canvas_ring(figure->canvas, centre, 0.86 * radius, (Pen){1.2, figure->theme->text});
}

static void draw_bar(const Figure *figure, int body, Grip end) {
    const Bodies *b = &sketch_pendulum(figure)->bodies;
    const Rigid rigid = sketch_rigid(figure, body);
    const double centre = body ? b->c2 : b->c1;
    const Point from = sketch_at(rigid, fmin(0, centre), 0);
    const Point to = sketch_at(rigid, fmax(body ? b->l2 : b->l1, centre), 0);
    const double zoom = figure->camera.zoom;
    sketch_bar(figure->canvas, from, to,
               (Pen){2 * end.radius + 3 * zoom, figure->theme->background});
    sketch_bar(figure->canvas, from, to, (Pen){2 * end.radius, sketch_color(figure)});
    draw_centre(figure, body, 7.5 * zoom);
    sketch_pin(figure, rigid.joint, 4.6 * zoom);
}

static void draw_pendulum(const Figure *figure) {
    Canvas *canvas = figure->canvas;
    const Bodies *bodies = &sketch_pendulum(figure)->bodies;
    const double zoom = figure->camera.zoom;
    const int count = body_count(figure);
    const Grip ends[] = {grip_of(figure, JOINT_UPPER), grip_of(figure, JOINT_LOWER)};
    for (int body = 0; body < count; body++) {
        if (sketch_is_point(bodies, body)) {
            canvas_line(canvas, body ? ends[0].at : figure->camera.pivot, ends[body].at,
                        (Pen){3.2 * zoom, figure->theme->text});
        } else {
            draw_bar(figure, body, ends[body]);
        }
    }
    if (sketch_is_point(bodies, 0)) {
        sketch_pin(figure, figure->camera.pivot, 6.2 * zoom);
    }
    for (int body = 0; body < count; body++) {
        if (sketch_is_point(bodies, body)) {
            canvas_disc(canvas, ends[body].at, ends[body].radius + 1.8 * zoom,
                        figure->theme->background);
            canvas_disc(canvas, ends[body].at, ends[body].radius, sketch_color(figure));
        }
    }
    sketch_letter(figure, ends[count - 1]);
}

const FigureRow pendulum_figure = {extent_of, grip_of, draw_reach, draw_pendulum};
