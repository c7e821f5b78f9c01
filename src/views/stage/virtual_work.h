// On a paused stage, the joint under the pointer or pinned by a click shows its virtual work.
#pragma once

#include "views/common/readout.h"

// Call for each figure on the stage. Adds the figures to `readout`.
void virtual_work_draw(Frame *frame, const Figure *figure, Readout *readout);
