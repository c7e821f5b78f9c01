// The status's one part, filling a picture.
#pragma once

#include "views/common/frame.h"

// `view` is the one that the whole screen would show. Returns the area that was drawn in.
Rect part_view_draw(Frame *frame, ViewDraw *view);
