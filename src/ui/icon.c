#include "ui/icon.h"

// An arrowhead with its tip at `tip`, pointing along (dx, dy).
static void draw_chevron(Canvas *canvas, Point tip, double dx, double dy, Pen pen) {
    canvas_line(canvas, point_moved(tip, -dx - dy, -dy + dx), tip, pen);
    canvas_line(canvas, point_moved(tip, -dx + dy, -dy - dx), tip, pen);
}

// `side` is 1 to point right, and −1 to point left.
static void draw_turning_arrow(Canvas *canvas, Point centre, double side, Pen pen) {
    const Point tip = point_moved(centre, 6 * side, -2.5);
    draw_chevron(canvas, tip, 3.5 * side, 0, pen);
    canvas_to(canvas, tip, pen);
    for (int i = 0; i <= 8; i++) {
        canvas_to(canvas,
                  point_moved(centre, -side * (2 + 4 * sin(PI * i / 8)), 1.5 - 4 * cos(PI * i / 8)),
                  pen);
    }
    canvas_to(canvas, point_moved(centre, 2 * side, 5.5), pen);
    canvas_lift(canvas);
}

// An arrow that runs against the clock, most of the way round.
static void draw_restart(Canvas *canvas, Point centre, Pen pen) {
    enum { PIECES = 20 };
    const double radius = 6.5;
    Point at = centre;
    for (int i = 0; i <= PIECES; i++) {
        const double angle = radians(195 + 320.0 * i / PIECES);
        at = point_moved(centre, radius * cos(angle), -radius * sin(angle));
        canvas_to(canvas, at, pen);
    }
    canvas_lift(canvas);
    const Point tip = point_moved(at, -0.6, 0.6);
    canvas_line(canvas, point_moved(tip, 0, -4.5), tip, pen);
    canvas_line(canvas, point_moved(tip, 4.5, 0), tip, pen);
}

// A triangle that leaves a bar, as on a player's button for one frame. `side` is as above.
static void draw_step(Canvas *canvas, Point centre, double side, Color color) {
    const Point triangle[] = {point_moved(centre, -side, -5.5 * side),
                              point_moved(centre, 7 * side, 0),
                              point_moved(centre, -side, 5.5 * side)};
    canvas_polygon(canvas, triangle, COUNT_OF(triangle), color);
    canvas_box(canvas, rect_around(point_moved(centre, -5 * side, 0), 2, 12), 1, color);
}

static void draw_sliders(Canvas *canvas, Point centre, Pen pen) {
    for (int row = -1; row <= 1; row++) {
        const Point middle = point_moved(centre, 0, 6 * row);
        canvas_line(canvas, point_moved(middle, -8, 0), point_moved(middle, 8, 0), pen);
        canvas_disc(canvas, point_moved(middle, row == 0 ? 3.5 : -3, 0), 2.6, pen.color);
    }
}

static void draw_stopwatch(Canvas *canvas, Point centre, Pen pen) {
    const Point face = point_moved(centre, 0, 1.5);
    canvas_ring(canvas, face, 6.5, pen);
    canvas_line(canvas, face, point_moved(face, 2.2, -3), pen);
    canvas_line(canvas, point_moved(face, -2.2, -9.5), point_moved(face, 2.2, -9.5), pen);
    canvas_line(canvas, point_moved(face, 0, -9.5), point_moved(face, 0, -6.5), pen);
}

void icon_draw(Canvas *canvas, Icon icon, Point centre, Color color) {
    const Pen pen = {1.6, color};
    const Point triangle[] = {point_moved(centre, -4, -6.5), point_moved(centre, 7, 0),
                              point_moved(centre, -4, 6.5)};
    switch (icon) {
    case ICON_NONE:
        break;
    case ICON_PLAY:
        canvas_polygon(canvas, triangle, COUNT_OF(triangle), color);
        break;
    case ICON_PAUSE:
        canvas_box(canvas, rect_around(point_moved(centre, -4, 0), 4, 14), 1, color);
        canvas_box(canvas, rect_around(point_moved(centre, 4, 0), 4, 14), 1, color);
        break;
    case ICON_DOWN:
        draw_chevron(canvas, point_moved(centre, 0, 2), 0, 4, pen);
        break;
    case ICON_UP:
        draw_chevron(canvas, point_moved(centre, 0, -2), 0, -4, pen);
        break;
    case ICON_LEFT:
        draw_chevron(canvas, point_moved(centre, -2.5, 0), -5, 0, pen);
        break;
    case ICON_RIGHT:
        draw_chevron(canvas, point_moved(centre, 2.5, 0), 5, 0, pen);
        break;
    case ICON_CLOSE:
        canvas_line(canvas, point_moved(centre, -5, -5), point_moved(centre, 5, 5), pen);
        canvas_line(canvas, point_moved(centre, -5, 5), point_moved(centre, 5, -5), pen);
        break;
    case ICON_UNDO:
        draw_turning_arrow(canvas, centre, -1, pen);
        break;
    case ICON_REDO:
        draw_turning_arrow(canvas, centre, 1, pen);
        break;
    case ICON_RESTART:
        draw_restart(canvas, centre, pen);
        break;
    case ICON_STEP_BACK:
        draw_step(canvas, centre, -1, color);
        break;
    case ICON_STEP:
        draw_step(canvas, centre, 1, color);
        break;
    case ICON_SLIDERS:
        draw_sliders(canvas, centre, pen);
        break;
    case ICON_STOPWATCH:
        draw_stopwatch(canvas, centre, pen);
        break;
    case ICON_MORE:
        for (int dot = -1; dot <= 1; dot++) {
            canvas_disc(canvas, point_moved(centre, 6.5 * dot, 0), 1.9, color);
        }
        break;
    }
}
