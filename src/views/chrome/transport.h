// The bar at the bottom: play, speed, time, the timeline, and how far the picture can be trusted.
#pragma once

#include "views/common/frame.h"

void transport_draw(Frame *frame, Rect rect);

// The next of the menu's speeds above (1) or below (−1) `speed`, or the same if there is none.
double transport_next_speed(double speed, int direction);
