// The title and the time, in place of the top bar where there are no controls.
#pragma once

#include "views/common/frame.h"

void title_bar_draw(Frame *frame, Rect rect);
