// The energy at the shown moment, as a bar for each part and one for their total.
#pragma once

#include "views/common/frame.h"

void bars_plot_draw(Frame *frame, Rect rect);
