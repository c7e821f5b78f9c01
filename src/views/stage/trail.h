// The path of the lower bob, fading and tapering with age.
#pragma once

#include "views/common/frame.h"
#include "views/systems/figure.h"

void trail_draw(Frame *frame, const Figure *figure, Extent extent);
