// The track that rewinds the run. The part that is true is green, and the rest amber.
#pragma once

#include "views/common/frame.h"

void timeline_draw(Frame *frame, Rect track);
