// The stopwatch: its reading, its buttons, the latest laps and their mean.
#pragma once

#include "views/common/frame.h"

// Takes its room off the top of `area`, if it is shown.
void stopwatch_bar_draw(Frame *frame, Rect *area);
