// The canvas's shapes in cairo. Boxes and bands take the colour that was set last.
#pragma once

#include "gfx/canvas.h"

#include <cairo.h>

void vector_color(cairo_t *cairo, Color color);

// Draws `first`, and with a small dot also those like it that follow. Returns how many it drew.
size_t vector_boxes(cairo_t *cairo, const Shape *first, const Shape *end);

void vector_band(cairo_t *cairo, const Node *nodes, size_t count);
void vector_stroke(cairo_t *cairo, const Node *nodes, size_t count, Color background);
void vector_image(cairo_t *cairo, const Shape *shape);
