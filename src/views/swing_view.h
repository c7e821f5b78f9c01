// The main view: the stage, with the live plots beside or below it.
#pragma once

#include "views/common/frame.h"

void swing_view_draw(Frame *frame, Rect rect);
