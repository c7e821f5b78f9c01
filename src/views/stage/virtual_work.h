// On a paused stage, the joint under the pointer or selected by a click shows its virtual work.
#pragma once

#include "views/common/figure.h"
#include "views/common/readout.h"

// Call for each figure on the stage. Adds the numbers to `readout`.
void virtual_work_draw(Frame *frame, const Figure *figure, Readout *readout);
