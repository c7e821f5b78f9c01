#include "views/common/figure.h"

#include "views/common/quantity_style.h"

const Pendulum *figure_pendulum(const Figure *figure) {
    return &figure->run->pendulums[figure->role];
}

const Bodies *figure_bodies(const Figure *figure) {
    return &figure_pendulum(figure)->bodies;
}

const Motion *figure_motion(const Figure *figure) {
    return &figure->sample->moment.motions[figure->role];
}

const Readings *figure_readings(const Figure *figure) {
    return &figure->sample->readings[figure->role];
}

Color figure_color(const Figure *figure) {
    return figure->role == ROLE_A ? figure->theme->a : figure->theme->b;
}

Color figure_body_color(const Figure *figure, int body) {
    return quantity_style_link_pen(figure->theme, body, figure_bodies(figure)->count).color;
}

Figure figure_on_pivot(Figure figure) {
    const Planar pivot = drive_pivot(&figure_pendulum(&figure)->drive, figure.sample->moment.t);
    figure.camera.pivot = camera_point(&figure.camera, pivot.x, pivot.y);
    return figure;
}

Point figure_joint(const Figure *figure, int body) {
    return body == 0 ? figure->camera.pivot : figure_end(figure, body - 1);
}

Point figure_end(const Figure *figure, int body) {
    const Planar end = figure_readings(figure)->pose.place[body];
    return camera_point(&figure->camera, end.x, end.y);
}

Point figure_centre(const Figure *figure, int body) {
    const Body *own = &figure_bodies(figure)->body[body];
    if (body_is_point(own)) {
        return figure_end(figure, body); // right even for a mass that has left its hinge
    }
    return body_axes_point(figure_axes(figure, body), own->centre, 0);
}

BodyAxes figure_axes(const Figure *figure, int body) {
    return body_axes_turned(figure_joint(figure, body), figure_motion(figure)->state.q[body],
                            figure->camera.scale);
}
