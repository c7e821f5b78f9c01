// Finds places for labels, clear of what has been drawn: rods, bobs, arrows and other text.
#pragma once

#include "gfx/canvas_text.h"
#include "gfx/theme.h"

typedef struct {
    Canvas *canvas;
    const Theme *theme;
    size_t first_shape; // what the canvas held before it, such as trails, may lie under a label
    size_t first_text;  // but no text from this shape on
    Rect bounds;        // labels stay inside
} LabelSpace;

// All in layout units.
typedef struct {
    Point anchor; // what the label is about
    Point toward; // the side of it that suits best, as a direction of any length
    double width, height;
} LabelWish;

// The best first.
typedef enum { LABEL_CLEAR, LABEL_ON_LINE, LABEL_ON_TEXT } LabelFit;

// Sets the best `place` around the anchor, and tells how good that is.
LabelFit label_space_place(const LabelSpace *space, LabelWish wish, Rect *place);

// Draws the text on a backing, if its place is no worse than `worst`. The wish needs no size.
bool label_space_draw(const LabelSpace *space, LabelWish wish, TextStyle style, const char *text,
                      LabelFit worst);
