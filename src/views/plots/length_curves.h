// A coordinate that is a length, against time. It shares a plot with the angles, and has its own
// axis at the right. The present run must have such a coordinate.
#pragma once

#include "ui/axes.h"
#include "views/common/frame.h"
#include "views/plots/plot_card.h"

LegendEntry length_curves_legend(const Frame *frame);

// Takes the room for the axis off the right of `body`.
void length_curves_cut_axis(const Frame *frame, Rect *body);

// On the area and the time of the angles' axes: for A, B and the kept runs that have a length.
void length_curves_draw(Frame *frame, const Axes *angles);

// A line for the read-out at one moment of the history. Empty if lengths are hidden.
Text length_curves_read_out(const Frame *frame, int64_t index);
