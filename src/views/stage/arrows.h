// Forces and velocities as arrows on a figure, each kind to one scale.
#pragma once

#include "views/common/readout.h"

void arrows_draw_weights(const Figure *figure);
// Adds their values to `readout`, as the key to the colours.
void arrows_draw_forces(const Figure *figure, Readout *readout);
void arrows_draw_velocities(const Frame *frame, const Figure *figure);

// An arrow of round size for each kind on show, upward from the bottom of `column`.
void arrows_draw_scales(const Frame *frame, const Figure *figure, Rect column);
