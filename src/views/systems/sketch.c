#include "views/systems/sketch.h"

const Pendulum *sketch_pendulum(const Figure *figure) {
    return &figure->run->pendulums[figure->role];
}

const Motion *sketch_motion(const Figure *figure) {
    return &figure->sample->moment.motions[figure->role];
}

const Readings *sketch_readings(const Figure *figure) {
    return &figure->sample->readings[figure->role];
}

Color sketch_color(const Figure *figure) {
    return figure->role == ROLE_A ? figure->theme->a : figure->theme->b;
}

Rigid sketch_rigid(const Figure *figure, int body) {
    const Camera *camera = &figure->camera;
    const State state = sketch_motion(figure)->state;
    const Pose *pose = &sketch_readings(figure)->pose;
    const double angle = body ? state.theta2 : state.theta1;
    return (Rigid){body ? camera_point(camera, pose->x1, pose->y1) : camera->pivot,
                   {camera->scale * sin(angle), camera->scale * cos(angle)}};
}

Point sketch_at(Rigid rigid, double along, double across) {
    return point_moved(rigid.joint, along * rigid.along.x + across * rigid.along.y,
                       along * rigid.along.y - across * rigid.along.x);
}

bool sketch_is_point(const Bodies *b, int body) {
    return body ? b->c2 == b->l2 && b->i2 == 0 : b->c1 == b->l1 && b->i1 == 0;
}

Point sketch_centre(const Figure *figure, int body) {
    const Bodies *b = &sketch_pendulum(figure)->bodies;
    const Pose *pose = &sketch_readings(figure)->pose;
    if (body && sketch_is_point(b, body)) {
        return camera_point(&figure->camera, pose->x2, pose->y2); // a shot may have left its sling
    }
    return sketch_at(sketch_rigid(figure, body), body ? b->c2 : b->c1, 0);
}

double sketch_reach(const Bodies *b) {
    return fmax(fabs(b->c1), b->l1 + fmax(b->l2, b->c2));
}

void sketch_bar(Canvas *canvas, Point from, Point to, Pen pen) {
    canvas_line(canvas, from, to, pen);
    canvas_disc(canvas, from, pen.width / 2, pen.color);
    canvas_disc(canvas, to, pen.width / 2, pen.color);
}

double sketch_rim(const Figure *figure, int body) {
    const Pendulum *p = sketch_pendulum(figure);
    const bool has_bob = p->system != SYSTEM_BELL && sketch_is_point(&p->bodies, body);
    return has_bob ? figure_grip(figure, body ? JOINT_LOWER : JOINT_UPPER).radius : 0;
}

void sketch_arrow(Canvas *canvas, Point from, Point to, double clear, Pen pen) {
    const double length = point_distance(from, to);
    if (length < 1) {
        return;
    }
    const double head = fmin(length, 4 + 2.4 * pen.width);
    const Rigid shaft = {from, {(to.x - from.x) / length, (to.y - from.y) / length}};
    const double tip = clear + length;
    canvas_line(canvas, sketch_at(shaft, clear, 0), sketch_at(shaft, tip - 0.8 * head, 0), pen);
    const Point corners[] = {sketch_at(shaft, tip, 0), sketch_at(shaft, tip - head, 0.42 * head),
                             sketch_at(shaft, tip - head, -0.42 * head)};
    canvas_polygon(canvas, corners, COUNT_OF(corners), pen.color);
}

void sketch_pin(const Figure *figure, Point at, double radius) {
    canvas_disc(figure->canvas, at, radius, figure->theme->text);
    canvas_disc(figure->canvas, at, 0.68 * radius, figure->theme->background);
}

void sketch_letter(const Figure *figure, Grip patch) {
    if (figure->lettered && patch.radius >= 7) {
        canvas_text_draw(figure->canvas, patch.at,
                         (TextStyle){fmin(patch.radius * 1.1, 18), figure->theme->background,
                                     ALIGN_CENTRE, WEIGHT_BOLD},
                         figure->role == ROLE_A ? "A" : "B");
    }
}
