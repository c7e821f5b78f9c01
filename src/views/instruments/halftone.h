// Greys as dots of pure black, which a photocopier keeps where it would lose a tint.
#pragma once

#include "views/common/frame.h"
#include "views/common/palette.h"

// The pixels that an image needs for the dots to show in `rect`.
Size halftone_size(const Frame *frame, Rect rect);

// Turns an image of greys, `width` layout units wide, into black and white.
void halftone_apply(Image *image, double width);

// A palette of greys from left to right, or from top to bottom.
void halftone_draw_scale(Frame *frame, const Palette *palette, Rect rect, bool upright);
