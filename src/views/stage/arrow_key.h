// The key to the arrows: one of round size for each kind on show, and what its symbols mean.
#pragma once

#include "views/common/figure.h"
#include "views/common/frame.h"

// What it takes of this `area`, in layout units; 0 if it is not shown there.
double arrow_key_height(const Scene *scene, Rect area);

// Upward from the bottom of `column`, as far as there is room.
void arrow_key_draw(const Frame *frame, const Figure *figure, Rect column);
