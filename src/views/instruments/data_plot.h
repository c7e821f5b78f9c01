// Plots the first value of an instrument's series against time.
#pragma once

#include "ui/axes.h"
#include "views/common/frame.h"

// Draws the points up to `until` (s), thinned to what the pixels can show. On an axis of decades it
// takes their logarithms.
void data_plot_draw(Frame *frame, const Axes *axes, const DataSeries *series, double until,
                    Pen pen);

// The first point at or after `t` (s), or else the last. The series must have one.
const DataPoint *data_plot_point_at(const DataSeries *series, double t);
