// Sets formulas on the canvas, as canvas_text.h sets text. Sizes and widths are in layout units.
//
// The maths font has small letters: beside text, give it about 1.2 times the text's size.
#pragma once

#include "gfx/canvas_text.h"

typedef struct {
    double width;
    double above, below; // the axis, on which a minus sign and a fraction's bar lie
} FormulaSize;

FormulaSize formula_size(Canvas *canvas, TextStyle style, const char *tex);

// One line, with its axis at `at.y`. Returns its width.
double formula_draw(Canvas *canvas, Point at, TextStyle style, const char *tex);

// One line, aligned in `rect`, and made smaller if it is too wide or too tall. Returns its width.
double formula_fit(Canvas *canvas, Rect rect, TextStyle style, const char *tex);

// Broken before signs such as = and + into lines of the width of `rect`, from its top, and made
// smaller only if a part between two signs is still too wide. Both return the height.
double formula_paragraph(Canvas *canvas, Rect rect, TextStyle style, const char *tex);
double formula_height(Canvas *canvas, double width, TextStyle style, const char *tex);
