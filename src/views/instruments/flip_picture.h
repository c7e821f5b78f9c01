// The picture of a flip map: its cells, its energy boundary and its colour bar.
#pragma once

#include "ui/axes.h"
#include "views/common/frame.h"

// The axes are in degrees. `results` may be NULL.
void flip_picture_draw(Frame *frame, const Axes *axes, const Results *results);

// Takes its rows off the top of `body`.
void flip_picture_legend(Frame *frame, Rect *body, const Results *results);
