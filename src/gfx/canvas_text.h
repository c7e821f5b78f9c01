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

// From the left end of the text to a caret before the byte at `offset`.
double canvas_text_caret(Canvas *canvas, TextStyle style, const char *text, size_t offset);

// One line, with the middle of its capitals at `at.y`. Returns its width.
double canvas_text_draw(Canvas *canvas, Point at, TextStyle style, const char *text);

// One line, aligned in `rect`, and cut with an ellipsis if it is too long. Returns its width.
double canvas_text_fit(Canvas *canvas, Rect rect, TextStyle style, const char *text);

// Text broken into lines of the width of `rect`, from its top. Both return the height. Text that
// reads from the right takes ALIGN_LEFT as ALIGN_RIGHT.
double canvas_text_paragraph(Canvas *canvas, Rect rect, TextStyle style, const char *text);
double canvas_text_height(Canvas *canvas, double width, TextStyle style, const char *text);
