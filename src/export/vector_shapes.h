// The canvas's shapes in cairo. Boxes and bands take the colour that was set last.
#pragma once

#include "gfx/canvas.h"

#include <cairo.h>

void vector_color(cairo_t *cairo, Color color);

void vector_box(cairo_t *cairo, const Shape *box);
void vector_band(cairo_t *cairo, const Node *nodes, size_t count);
void vector_stroke(cairo_t *cairo, const Node *nodes, size_t count, Color background);
void vector_image(cairo_t *cairo, const Shape *shape);
