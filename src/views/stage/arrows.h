// Forces and velocities as arrows on a figure, each kind to one scale.
#pragma once

#include "views/common/figure.h"
#include "views/common/readout.h"

// The radius of a body's bob, in layout units; 0 if it has none.
double arrows_bob_radius(const Figure *figure, int body);

// The whole arrow is slid `offset` along itself, so that it can start at the rim of a bob.
void arrows_draw_one(Canvas *canvas, Point from, Point to, double offset, Pen pen);

void arrows_draw_weights(const Figure *figure);
// Weights and tensions. Adds their values to `readout`, as the key to the colours.
void arrows_draw_forces(const Figure *figure, Readout *readout);
void arrows_draw_velocities(const Frame *frame, const Figure *figure);

// An arrow of round size for each kind on show, upward from the bottom of `column`.
void arrows_draw_scales(const Frame *frame, const Figure *figure, Rect column);
