// Sets text on the canvas. Sizes and widths are in layout units.
#pragma once

#include "base/text.h"
#include "gfx/canvas.h"

typedef enum { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT } Align;

typedef struct {
    double size;
    Color color;
    Align align;
    Weight weight;
} Type;

double type_width(Canvas *canvas, Type type, const char *text);

// One line, with the middle of its capitals at `at.y`. Returns its width.
double type_draw(Canvas *canvas, Point at, Type type, const char *text);

// One line, aligned in `rect`, and cut with an ellipsis if it is too long. Returns its width.
double type_fit(Canvas *canvas, Rect rect, Type type, const char *text);

// Text broken at spaces to the width of `rect`, from its top. Both return the height.
double type_paragraph(Canvas *canvas, Rect rect, Type type, const char *text);
double type_height(Canvas *canvas, double width, Type type, const char *text);
