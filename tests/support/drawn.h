// The text that a canvas holds.
#pragma once

#include "gfx/canvas.h"

// Whether the lines of text, in the order of drawing and joined by spaces, contain `part`.
bool drawn_contains(const Canvas *canvas, const char *part);

// Whether the shape is text with "nan" or "inf" as a word.
bool drawn_is_not_a_number(const Shape *shape);
