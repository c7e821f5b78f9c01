// The dots and lines of a recording's charts. Their number is bounded by the chart's size, however
// many frames there are.
#pragma once

#include "ui/axes.h"
#include "views/common/frame.h"

Pen chart_curves_model_pen(const Frame *frame);

// The model's part of these two ends at time `until` (s).
void chart_curves_draw_angle(Frame *frame, const Axes *axes, int rod, double until);
void chart_curves_draw_difference(Frame *frame, const Axes *axes, double until);

// Ticks for lost frames, and a line where a new take begins.
void chart_curves_draw_gaps(Frame *frame, const Axes *axes);
