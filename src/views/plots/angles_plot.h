// Every angle against time.
#pragma once

#include "views/common/frame.h"

void angles_plot_draw(Frame *frame, Rect rect);
