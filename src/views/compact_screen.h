// The layout for phones, upright tablets and small windows: large controls above and below the
// view, and the panel in a drawer.
#pragma once

#include "views/common/frame.h"

// Draws the view and the chrome. Returns the view's area.
Rect compact_screen_draw(Frame *frame, ViewDraw *view);
