// The mass and stiffness matrices of small swings, with a remark on the modes.
#pragma once

#include "physics/modes.h"
#include "views/common/frame.h"

// What a card of this width needs with the matrices side by side, in layout units.
double matrices_card_height(Frame *frame, double width, const Modes *modes);

// On a much taller card, one matrix stands above the other.
void matrices_card_draw(Frame *frame, Rect rect, const Modes *modes);
