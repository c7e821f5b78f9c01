// Slides arrows sideways, so that none runs along a rod or along another arrow.
#pragma once

#include "views/stage/arrow_list.h"

// Sets where each is drawn from. The rods are those of the `count` figures.
void arrow_lanes_choose(ArrowList *list, const Figure *figures, int count);
