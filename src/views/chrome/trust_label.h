// Says whether all the motions on show are still the true ones. A click asks why.
#pragma once

#include "views/common/frame.h"

// In layout units.
double trust_label_width(bool brief);

// Takes its room off the right end of `row`.
void trust_label_draw(Frame *frame, Rect *row, bool brief);
