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
} TextStyle;

double canvas_text_width(Canvas *canvas, TextStyle style, const char *text);

// One line, with the middle of its capitals at `at.y`. Returns its width.
double canvas_text_draw(Canvas *canvas, Point at, TextStyle style, const char *text);

// One line, aligned in `rect`, and cut with an ellipsis if it is too long. Returns its width.
double canvas_text_fit(Canvas *canvas, Rect rect, TextStyle style, const char *text);

// Text broken at spaces to the width of `rect`, from its top. Both return the height.
double canvas_text_paragraph(Canvas *canvas, Rect rect, TextStyle style, const char *text);
double canvas_text_height(Canvas *canvas, double width, TextStyle style, const char *text);
