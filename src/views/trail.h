// The path of the lower bob, fading and tapering with age.
#pragma once

#include "views/figure.h"
#include "views/frame.h"

void trail_draw(Frame *frame, const Figure *figure, Extent extent);
