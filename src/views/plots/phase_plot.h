// Phase space: the whole run faint, and its last seconds bright.
#pragma once

#include "views/common/frame.h"

void phase_plot_draw(Frame *frame, Rect rect);
