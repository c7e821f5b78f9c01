// The picture of a flip map: its cells and its energy boundary.
#pragma once

#include "ui/axes.h"
#include "views/common/frame.h"

// The axes are in degrees. `results` may be NULL.
void flip_picture_draw(Frame *frame, const Axes *axes, const Results *results);
