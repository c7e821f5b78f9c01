// The table of live plots, and how those that a scene chooses share a strip.
#pragma once

#include "views/common/frame.h"

// Side by side in a wide strip, stacked in a tall one. Those with no room are left out, the phase
// plot last.
void plots_draw(Frame *frame, Rect strip);
