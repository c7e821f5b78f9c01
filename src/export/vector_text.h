// The canvas's text in cairo: the very glyphs that the window shows, with the characters that they
// stand for, so that a PDF can be searched and copied from.
#pragma once

#include "gfx/canvas.h"

#include <cairo.h>

typedef struct {
    const Font *font;
    cairo_font_face_t *face;
} VectorFont;

// Those opened so far. A zeroed one is a valid start.
typedef struct {
    VectorFont *items;
    size_t count, capacity;
} VectorFonts;

void vector_fonts_close(VectorFonts *fonts);

void vector_text(cairo_t *cairo, VectorFonts *fonts, const Shape *shape);
