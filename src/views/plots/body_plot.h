// One value of each body against time. A twin's are faint lines of the same colours, and a
// kept run's are dashed.
#pragma once

#include "ui/axes.h"
#include "views/common/frame.h"
#include "views/common/measured_series.h"

typedef struct {
    const char *title;
    const char *quantity; // for the difference between the cursors, as "θ"
    const char *unit;     // follows a value
    bool is_force;
    bool with_length; // also the coordinate that is one, on an axis of its own
    const char *(*symbol)(const Pendulum *pendulum, int body);
    Measure *measure; // sets one value, of the body that is its choice
} BodyPlot;

// An axis in degrees that reaches 180 wraps. If it is unnumbered, no value is read out either.
void body_plot_draw(Frame *frame, Rect rect, const BodyPlot *plot, Axis axis);

// The range of zero and all its values after the time `from`, up to `to` (s), with the shown ones
// and those of the kept runs.
Axis body_plot_range(const Frame *frame, const BodyPlot *plot, double from, double to);
