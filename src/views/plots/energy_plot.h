// The kinds of energy, stacked, so that a level top shows that their sum is kept.
#pragma once

#include "views/common/frame.h"

void energy_plot_draw(Frame *frame, Rect rect);
