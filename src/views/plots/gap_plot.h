// The twins' largest difference in angle, on a log scale, with the line at which they have parted.
#pragma once

#include "views/common/frame.h"

void gap_plot_draw(Frame *frame, Rect rect);
