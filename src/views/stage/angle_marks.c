#include "views/stage/angle_marks.h"

#include "base/number.h"

static Point toward(Point from, double angle, double distance) {
    return point_moved(from, distance * sin(angle), distance * cos(angle));
}

static void draw_mark(const Figure *figure, Point joint, double angle, int decimals) {
    const double radius = 34 * fmax(figure->camera.zoom, 0.8);
    const Pen pen = {1.2, figure->theme->quiet};
    canvas_dashes(figure->canvas, toward(joint, 0, 0.45 * radius), toward(joint, 0, 1.6 * radius),
                  3, pen);
    for (int i = 0; i <= 24; i++) {
        canvas_to(figure->canvas, toward(joint, angle * i / 24, radius), pen);
    }
    // A narrow angle has no room inside, so its value goes on the other side of the vertical.
    const TextStyle style = {UI_TEXT, figure->theme->text, ALIGN_CENTRE};
    const Text value = text_format("%s°", number_fixed(degrees(angle), decimals).s);
    const double width = canvas_text_width(figure->canvas, style, value.s);
    const double side = angle < 0 ? -1 : 1;
    const Point at = fabs(angle) < radians(65)
                         ? point_moved(joint, -side * (width / 2 + 8), radius + 4)
                         : point_moved(toward(joint, angle / 2, radius + 12),
                                       side * width / 2 * sin(fabs(angle) / 2), 0);
    canvas_box(figure->canvas, rect_around(at, width + 6, 18), 4,
               color_faded(figure->theme->background, 0.85));
    canvas_text_draw(figure->canvas, at, style, value.s);
}

void angle_marks_draw(const Figure *figure, int decimals) {
    const State state = figure->sample->moment.motions[figure->role].state;
    const Pose *pose = &figure->sample->readings[figure->role].pose;
    draw_mark(figure, figure->camera.pivot, wrapped(state.theta1), decimals);
    if (figure_grip(figure, JOINT_LOWER).radius > 0) {
        draw_mark(figure, camera_point(&figure->camera, pose->x1, pose->y1), wrapped(state.theta2),
                  decimals);
    }
}
