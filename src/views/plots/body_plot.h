// One value of each body against time. A twin's are faint lines of the same colours.
#pragma once

#include "ui/axes.h"
#include "views/common/frame.h"

typedef struct {
    const char *title;
    const char *symbol; // gets the body's number
    const char *unit;   // follows a value
    Joints (*values)(const Sample *sample, Role role);
    Axis axis; // in degrees up to 180, it wraps
    int first; // 1 leaves out the upper body
} BodyPlot;

void body_plot_draw(Frame *frame, Rect rect, BodyPlot series);

// The usual window of time, widened to show the beat of the modes. A throw is over in a moment, so
// a trebuchet's stays on that.
Axis body_plot_window(const Frame *frame);
