// How the recording was taken, as found from its motion, with the means to say otherwise.
#pragma once

#include "views/common/frame.h"

// Takes its rows off the top of `column`. It needs a fit.
void findings_draw(Frame *frame, Rect *column);
