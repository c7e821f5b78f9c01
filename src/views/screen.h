// The whole picture: the table of views, and what surrounds the one that is chosen.
#pragma once

#include "views/common/frame.h"

// Empties the frame's canvas, draws everything, and fills in its actions. The frame needs its ui,
// canvas, experiment, analyzer and status. `now` is the wall clock, in s. `view` replaces the
// scene's, if not NULL.
void screen_draw(Frame *frame, Size size, double now, ViewDraw *view);
