// The mass and stiffness matrices of small swings, with a remark on the modes.
#pragma once

#include "physics/modes.h"
#include "views/common/frame.h"

// What a card of this width needs, in layout units.
double matrices_card_height(Frame *frame, double width, const Modes *modes);

// On a much taller card, or one too narrow for both, one matrix stands above the other.
void matrices_card_draw(Frame *frame, Rect rect, const Modes *modes);

// Whether the matrices are small enough to be written out.
bool matrices_card_suits(const Modes *modes);

// What the card says under them.
Text matrices_card_remark(const Frame *frame, const Modes *modes);
