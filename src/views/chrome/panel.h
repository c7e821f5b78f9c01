// The panel of controls, which scrolls.
#pragma once

#include "views/common/frame.h"

// The value that is being typed moves out to `typing_row`, unless that is NULL.
void panel_draw(Frame *frame, Rect rect, const Rect *typing_row);
