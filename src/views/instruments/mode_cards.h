// A card for each normal mode: its shape swinging, its figures, and its share of the live motion.
#pragma once

#include "physics/modes.h"
#include "views/common/frame.h"

enum { MODE_CARDS_LEAST_HEIGHT = 74 }; // layout units: the title, the period and the share

// Side by side. Low cards say less.
void mode_cards_draw(Frame *frame, Rect rect, const Modes *modes);

// A button at the right end of `header` that starts all the modes at once.
void mode_cards_offer_mix(Frame *frame, Rect *header, const Modes *modes);

// Whether the swing is too wide to be a sum of modes.
bool mode_cards_swing_is_wide(const Frame *frame);
