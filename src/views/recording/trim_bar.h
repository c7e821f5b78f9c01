// The part of a film to use, between two handles. It starts at the shown frame.
#pragma once

#include "views/common/frame.h"

enum { TRIM_BAR_HEIGHT = 44 }; // layout units

void trim_bar_draw(Frame *frame, Rect row);
