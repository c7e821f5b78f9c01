// The bar at the bottom: play, speed, time, the timeline, and how far the picture can be trusted.
#pragma once

#include "views/common/frame.h"

void transport_draw(Frame *frame, Rect rect);

// Its parts that the compact layout places for itself. The last two take their room off `row`: the
// time at the left, and at the right the method and the energy error, in two lines if `brief`.
void transport_draw_speed(Frame *frame, Rect rect, Icon icon);
void transport_draw_time(Frame *frame, Rect *row);
void transport_draw_numerics(Frame *frame, Rect *row, bool brief);

// The next of the menu's speeds above (1) or below (−1) `speed`, or the same if there is none.
double transport_next_speed(double speed, int direction);
