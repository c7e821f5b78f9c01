#include "views/stage/angle_marks.h"

#include "base/number.h"

static Point toward(Point from, double angle, double distance) {
    return point_moved(from, distance * sin(angle), distance * cos(angle));
}

// The middle of a label of this `width`, beside an arc of this `radius`.
static Point label_place(Point joint, double angle, double radius, double width) {
    const double side = angle < 0 ? -1 : 1;
    // A narrow angle has no room inside, so its value goes on the other side of the vertical.
    if (fabs(angle) < radians(65)) {
        return point_moved(joint, -side * (width / 2 + 8), radius + 4);
    }
    return point_moved(toward(joint, angle / 2, radius + 12),
                       side * width / 2 * sin(fabs(angle) / 2), 0);
}

static void draw_mark(const Figure *figure, Point joint, double angle, int decimals) {
    enum { ARC_PIECES = 24 };
    Canvas *canvas = figure->canvas;
    const double radius = 34 * fmax(figure->camera.zoom, 0.8);
    const Pen pen = {1.2, figure->theme->quiet};
    canvas_dashes(canvas, toward(joint, 0, 0.45 * radius), toward(joint, 0, 1.6 * radius), 3, pen);
    for (int i = 0; i <= ARC_PIECES; i++) {
        canvas_to(canvas, toward(joint, angle * i / ARC_PIECES, radius), pen);
    }

    const TextStyle style = {UI_TEXT, figure->theme->text, ALIGN_CENTRE};
    const Text value = text_format("%s°", number_fixed(degrees(angle), decimals).s);
    const double width = canvas_text_width(canvas, style, value.s);
    const Point at = label_place(joint, angle, radius, width);
    canvas_box(canvas, rect_around(at, width + 6, 18), 4,
               color_faded(figure->theme->background, 0.85));
    canvas_text_draw(canvas, at, style, value.s);
}

void angle_marks_draw(const Figure *figure, int decimals) {
    const State *state = &figure_motion(figure)->state;
    for (int body = 0; body < figure_readings(figure)->attached; body++) {
        draw_mark(figure, figure_joint(figure, body), wrapped(state->q[body]), decimals);
    }
}
