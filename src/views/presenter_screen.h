// The layout for a class, at any size: a slim title, the view, the caption and the presenter's bar.
#pragma once

#include "views/common/frame.h"

// Draws the view and the chrome. Returns the view's area.
Rect presenter_screen_draw(Frame *frame, ViewDraw *view);

// Black, in place of everything else. A press brings the picture back.
void presenter_screen_draw_blank(Frame *frame);
