// The path of a pendulum's far end, fading and tapering with age.
#pragma once

#include "views/common/figure.h"
#include "views/common/frame.h"

// `extent` is all that the end can reach.
void trail_draw(Frame *frame, const Figure *figure, Extent extent);
