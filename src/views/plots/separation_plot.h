// How far apart the twins are, on a log scale, in this run and the last few.
#pragma once

#include "views/common/frame.h"

void separation_plot_draw(Frame *frame, Rect rect);
