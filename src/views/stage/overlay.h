// What is drawn over the figures on the stage: the scene's `show`, and the system's read-outs.
#pragma once

#include "views/common/figure.h"
#include "views/common/frame.h"

// `figures` are the `count` on show.
void overlay_draw(Frame *frame, const Figure *figures, Role count);

// Fits `extent` into `area`, clear of the read-outs if they would lie on the pendulum.
Camera overlay_camera(const Frame *frame, Rect area, Extent extent);
