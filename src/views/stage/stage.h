// The stage: the pendulums with their trails, under the pointer.
#pragma once

#include "views/common/frame.h"

// At most once in an update, since it handles the pointer too. Sets `frame->camera`.
void stage_draw(Frame *frame, Rect rect);
