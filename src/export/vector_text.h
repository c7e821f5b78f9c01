// The canvas's text in cairo, set in the embedded font.
#pragma once

#include "gfx/canvas.h"

#include <cairo.h>

typedef struct {
    cairo_font_face_t *faces[WEIGHT_COUNT];
} VectorFonts;

bool vector_fonts_open(VectorFonts *fonts, Error *error);
void vector_fonts_close(VectorFonts *fonts);

// Sets `first` and the pieces that touch it as one word, so that a number can be selected and
// searched for whole. Returns how many shapes that took.
size_t vector_word(cairo_t *cairo, const VectorFonts *fonts, const Shape *first, const Shape *end);
