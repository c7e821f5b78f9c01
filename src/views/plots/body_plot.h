// One value of each body against time. A twin's are faint lines of the same colours.
#pragma once

#include "ui/axes.h"
#include "views/common/frame.h"
#include "views/common/measured_series.h"

typedef struct {
    const char *title;
    const char *unit; // follows a value
    const char *(*symbol)(const Pendulum *pendulum, int body);
    Measure *measure; // sets one value, of the body that is its choice
    int first_body;   // those before it are left out
} BodyPlot;

// An axis in degrees that reaches 180 wraps.
void body_plot_draw(Frame *frame, Rect rect, const BodyPlot *plot, Axis axis);

// The range of zero and all its values after the time `from`, up to `to` (s), with the shown ones.
Axis body_plot_range(const Frame *frame, const BodyPlot *plot, double from, double to);
