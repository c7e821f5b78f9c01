// Smaller type for a label or a number that would otherwise be cut.
#pragma once

#include "gfx/canvas_text.h"

enum { SHRUNK_TEXT_LEAST = 9 }; // layout units; smaller type is not legible

// `style`, made just small enough for the text to fit `width`, if the least size allows.
TextStyle shrunk_text_style(Canvas *canvas, double width, TextStyle style, const char *text);

// As canvas_text_fit, in that style.
double shrunk_text_fit(Canvas *canvas, Rect rect, TextStyle style, const char *text);
