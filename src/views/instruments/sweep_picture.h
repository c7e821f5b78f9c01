// The picture of a bifurcation diagram: a column of marks for each value.
#pragma once

#include "ui/axes.h"
#include "views/common/frame.h"

// Draws its axes too, and returns them.
Axes sweep_picture_draw(Frame *frame, Rect rect, const Results *results, Axis x,
                        const char *y_title);
