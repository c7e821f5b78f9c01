// What is drawn over the figures on the stage: the scene's `show`, and the system's read-outs.
#pragma once

#include "views/common/figure.h"
#include "views/common/frame.h"
#include "views/stage/label_space.h"

// `figures` are the `count` on show. A's read-outs begin `top` layout units below the top of its
// area, and so do those of a twin that is level with it.
void overlay_draw(Frame *frame, const Figure *figures, Role count, double top, LabelSpace space);

// The height of the read-outs that do not depend on the pointer, for figures in an area of this
// size; 0 if there are none.
double overlay_readouts_height(const Frame *frame, Rect area);
