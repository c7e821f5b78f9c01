// The text that a canvas holds.
#pragma once

#include "gfx/canvas.h"

// Whether the lines of text, in the order of drawing and joined by spaces, contain `part`.
bool drawn_contains(const Canvas *canvas, const char *part);

// Whether the shape is text with "nan" or "inf" as a word.
bool drawn_is_not_a_number(const Shape *shape);

// NULL, unless the shape at `index` is text that is cut short, clipped or lying on earlier text.
const char *drawn_fault(const Canvas *canvas, size_t index, bool allows_overlap);

// The middle, in pixels, of the last line that is exactly `text` and can be seen.
bool drawn_find(const Canvas *canvas, const char *text, Point *middle);
