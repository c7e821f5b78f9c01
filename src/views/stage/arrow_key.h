// The key to the arrows: one of round size for each kind on show, and what its symbols mean.
#pragma once

#include "views/common/figure.h"
#include "views/common/frame.h"

// Upward from the bottom of `column`, as far as there is room.
void arrow_key_draw(const Frame *frame, const Figure *figure, Rect column);
