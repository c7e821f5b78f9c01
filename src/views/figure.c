#include "views/figure.h"

static double reach_of(const Pendulum *pendulum) {
    return pendulum->bodies.l1 + pendulum->bodies.l2;
}

Extent figure_extent(const Run *run, const Sample *sample, bool *follow) {
    (void)sample;
    const double reach = fmax(reach_of(&run->pendulums[ROLE_A]), reach_of(&run->pendulums[ROLE_B]));
    *follow = false;
    return (Extent){-reach, reach, -reach, reach};
}

Grip figure_grip(const Figure *figure, Joint joint) {
    const Bodies *bodies = &figure->run->pendulums[figure->role].bodies;
    const Pose *pose = &figure->sample->readings[figure->role].pose;
    const bool upper = joint == JOINT_UPPER;
    // Sized like balls of one material, within the 0.1 to 10 kg that the stage has room for.
    const double heaviest = fmax(bodies->m1, bodies->m2);
    const double mass = (upper ? bodies->m1 : bodies->m2) * clamp(heaviest, 0.1, 10) / heaviest;
    return (Grip){
        camera_point(&figure->camera, upper ? pose->x1 : pose->x2, upper ? pose->y1 : pose->y2),
        fmax(4, 13 * cbrt(mass)) * figure->camera.zoom};
}

void figure_backdrop(const Figure *figure) {
    const double radius = reach_of(&figure->run->pendulums[figure->role]) * figure->camera.scale;
    const int dots = 4 * (int)clamp(radius / 6, 4, 60);
    for (int i = 0; i < dots; i++) {
        const double angle = 2 * PI * i / dots;
        canvas_disc(figure->canvas,
                    point_moved(figure->camera.pivot, radius * sin(angle), radius * cos(angle)),
                    0.9, color_mix(figure->theme->line, figure->theme->quiet, 0.15));
    }
}

void figure_draw(const Figure *figure) {
    Canvas *canvas = figure->canvas;
    const Theme *theme = figure->theme;
    const double zoom = figure->camera.zoom;
    const Point pivot = figure->camera.pivot;
    const Color color = figure->role == ROLE_A ? theme->a : theme->b;
    const Grip grips[] = {figure_grip(figure, JOINT_UPPER), figure_grip(figure, JOINT_LOWER)};
    const Pen rod = {3.2 * zoom, theme->text};
    canvas_line(canvas, pivot, grips[0].at, rod);
    canvas_line(canvas, grips[0].at, grips[1].at, rod);
    canvas_disc(canvas, pivot, 6.2 * zoom, theme->text);
    canvas_disc(canvas, pivot, 4.2 * zoom, theme->background);
    for (Joint joint = JOINT_UPPER; joint <= JOINT_LOWER; joint++) {
        const Grip grip = grips[joint - JOINT_UPPER];
        canvas_disc(canvas, grip.at, grip.radius + 1.8 * zoom, theme->background);
        canvas_disc(canvas, grip.at, grip.radius, color);
        if (figure->lit == joint) {
            canvas_ring(canvas, grip.at, grip.radius + 6, (Pen){1.6, color});
        }
    }
    if (figure->lettered && grips[1].radius >= 7) {
        type_draw(
            canvas, grips[1].at,
            (Type){fmin(grips[1].radius * 1.1, 18), theme->background, ALIGN_CENTRE, WEIGHT_BOLD},
            figure->role == ROLE_A ? "A" : "B");
    }
}
