// The stage: the pendulums with their trails, under the pointer.
#pragma once

#include "views/common/frame.h"

// At most once in a pass.
void stage_draw(Frame *frame, Rect rect);
