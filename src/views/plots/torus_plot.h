// Configuration space: the first angle goes around a ring, and the second around its tube.
#pragma once

#include "views/common/frame.h"

void torus_plot_draw(Frame *frame, Rect rect);
