// A lesson step's words in the compact layout. Long text scrolls, and keeps its
// size.
#pragma once

#include "views/common/frame.h"

// Takes its room off the bottom of `area`, or off the right if that is low. On a narrow screen, the
// buttons for the steps are left to the bottom bar.
void compact_caption_draw(Frame *frame, Rect *area);

// The number of the step, between buttons for those around it.
void compact_caption_draw_steps(Frame *frame, Rect row);
