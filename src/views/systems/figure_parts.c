#include "views/systems/figure_parts.h"

Color figure_parts_grey(const Theme *theme, double strength) {
    return color_mix(theme->line, theme->quiet, theme->patterned ? 0.1 : strength);
}

void figure_parts_bar(Canvas *canvas, Point from, Point to, Pen pen) {
    canvas_line(canvas, from, to, pen);
    canvas_disc(canvas, from, pen.width / 2, pen.color);
    canvas_disc(canvas, to, pen.width / 2, pen.color);
}

void figure_parts_axle(const Figure *figure, Point at, double radius) {
    canvas_disc(figure->canvas, at, radius, figure->theme->text);
    canvas_disc(figure->canvas, at, 0.68 * radius, figure->theme->background);
}

void figure_parts_ring(const Figure *figure, Point at, double radius, Pen pen) {
    canvas_disc(figure->canvas, at, radius, figure->theme->background);
    canvas_ring(figure->canvas, at, radius, pen);
}

void figure_parts_loop(Canvas *canvas, const Point *corners, int count, Pen pen) {
    canvas_lift(canvas);
    for (int i = 0; i <= count; i++) {
        canvas_to(canvas, corners[i % count], pen);
    }
    canvas_lift(canvas);
}

void figure_parts_letter(const Figure *figure, Point at, double radius) {
    if (!figure->lettered || radius < 7) {
        return;
    }
    const TextStyle style = {clamp(radius * 1.1, UI_SMALL, 18), figure->theme->background,
                             ALIGN_CENTRE, WEIGHT_BOLD};
    canvas_text_draw(figure->canvas, at, style, figure->role == ROLE_A ? "A" : "B");
}
