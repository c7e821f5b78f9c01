// The flip map's colours, and the bar that explains them.
#pragma once

#include "views/common/frame.h"
#include "views/common/palette.h"

enum { FLIP_COLORS_UPRIGHT_WIDTH = 62 }; // layout units

typedef struct {
    double soonest, latest; // s, at the ends of the bar
    double offset, gain;    // map the logarithm of a time onto the palette
    Palette palette;
    Color no_flip;
    Color failed;   // of a cell that its step could not follow
    Color boundary; // always on `no_flip`
} FlipColors;

// `plan` may be NULL, which leaves the times zero.
FlipColors flip_colors_of(const Frame *frame, const Plan *plan);

// Of a cell that flips after `t` s. Transparent for zero, which is not yet known.
Color flip_colors_at(const FlipColors *colors, double t);

// The bar with its times: off the top of `body`, or upright in `rect`. `results` may be NULL.
void flip_colors_draw_legend(Frame *frame, Rect *body, const Results *results);
void flip_colors_draw_upright_legend(Frame *frame, Rect rect, const Results *results);
