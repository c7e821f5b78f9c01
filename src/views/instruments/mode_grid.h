// One card for three or more normal modes. Each has a cell with its shape swinging, its frequency
// and its share of the live motion, and a click on it starts that mode.
#pragma once

#include "physics/modes.h"
#include "views/common/frame.h"

enum { MODE_GRID_LEAST_HEIGHT = 165 }; // layout units, in which it shows the shapes

// Whether there are too many modes for a card each.
bool mode_grid_suits(const Modes *modes);

// `remark` goes at its foot if there is room, and may be empty.
void mode_grid_draw(Frame *frame, Rect rect, const Modes *modes, const char *remark);
