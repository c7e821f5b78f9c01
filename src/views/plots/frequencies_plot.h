// The power spectrum of the last angle so far.
#pragma once

#include "views/common/frame.h"

void frequencies_plot_draw(Frame *frame, Rect rect);
