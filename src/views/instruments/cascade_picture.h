// The picture of a driven sweep: curves where the motion repeats, and a spray of marks elsewhere.
#pragma once

#include "ui/axes.h"
#include "views/common/frame.h"

// A vertical axis that holds all of its marks.
Axis cascade_picture_extent(Frame *frame, const Results *results);

// Draws its axes too, and returns them. They need not be those of the results.
Axes cascade_picture_draw(Frame *frame, Rect rect, const Results *results, Axis x, Axis y);
