// The tensions against time. Below zero, a rod is under compression.
#pragma once

#include "views/common/frame.h"

void forces_plot_draw(Frame *frame, Rect rect);
