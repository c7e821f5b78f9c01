// The panel's menu of the systems.
#pragma once

#include "views/common/frame.h"

// Takes its place off the right end of `row`.
void system_chooser_draw(Frame *frame, Rect *row);
