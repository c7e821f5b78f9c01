// The panel of controls, which scrolls.
#pragma once

#include "views/common/frame.h"

void panel_draw(Frame *frame, Rect rect);
