#include "views/systems/figure_parts.h"

void figure_parts_bar(Canvas *canvas, Point from, Point to, Pen pen) {
    canvas_line(canvas, from, to, pen);
    canvas_disc(canvas, from, pen.width / 2, pen.color);
    canvas_disc(canvas, to, pen.width / 2, pen.color);
}

void figure_parts_axle(const Figure *figure, Point at, double radius) {
    canvas_disc(figure->canvas, at, radius, figure->theme->text);
    canvas_disc(figure->canvas, at, 0.68 * radius, figure->theme->background);
}

void figure_parts_letter(const Figure *figure, Point at, double radius) {
    if (!figure->lettered || radius < 7) {
        return;
    }
    const TextStyle style = {fmin(radius * 1.1, 18), figure->theme->background, ALIGN_CENTRE,
                             WEIGHT_BOLD};
    canvas_text_draw(figure->canvas, at, style, figure->role == ROLE_A ? "A" : "B");
}
