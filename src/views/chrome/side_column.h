// What stands beside the view in the full layout: the panel, or the card of a recording.
#pragma once

#include "views/common/frame.h"

void side_column_draw(Frame *frame, Rect rect);
