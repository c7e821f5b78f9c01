// Says whether the motion on show is still the true one. A click asks why.
#pragma once

#include "views/common/frame.h"

// Takes its room off the right end of `row`.
void trust_label_draw(Frame *frame, Rect *row, bool brief);
