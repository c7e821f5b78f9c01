// On a paused stage, the joint under the pointer or selected by a click shows its virtual work.
// While presenting it does so only if the forces are shown.
#pragma once

#include "views/common/figure.h"
#include "views/common/readout.h"

// Whether a pause adds a row about it to the read-outs of a figure in this `area`.
bool virtual_work_is_hinted(const Frame *frame, Rect area);

// Call for each figure on the stage. Adds the numbers to `readout`.
void virtual_work_draw(Frame *frame, const Figure *figure, Readout *readout);
