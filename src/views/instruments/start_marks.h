// Shows the scene's own start on a chart of many starts.
#pragma once

#include "views/common/frame.h"

// A ring around it, which shows on any colour.
void start_marks_ring(Frame *frame, Point at);

// For a chart whose starts all have the scene's spins: if there are any, says so in a row taken off
// the top of `body`, and offers to remove them.
void start_marks_spins(Frame *frame, Rect *body);
