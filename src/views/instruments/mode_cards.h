// A card for each normal mode: its shape swinging, its figures, and its share of the live motion.
#pragma once

#include "physics/modes.h"
#include "views/common/frame.h"

enum { MODE_CARDS_LEAST_HEIGHT = 74 }; // layout units: the title, the period and the share

// Side by side. Low cards say less.
void mode_cards_draw(Frame *frame, Rect rect, const Modes *modes);

// A button at the right end of `header` that starts all the modes at once.
void mode_cards_offer_mix(Frame *frame, Rect *header, const Modes *modes);

// Starts a small swing in one mode alone.
void mode_cards_start(Frame *frame, const Modes *modes, int index);

// The shape swings in step with the run's clock, between faint copies at its two ends.
void mode_cards_draw_shape(Frame *frame, Rect rect, const Mode *mode);

// Of the live motion's energy, from 0 to 1, and as it is shown.
typedef struct {
    double fraction;
    Text text;
} ModeShare;

ModeShare mode_cards_share(const Frame *frame, const Modes *modes, int index);

// Whether the shapes, which tell the ratios of the masses, must not be shown.
bool mode_cards_hide_shapes(const Frame *frame);

// Whether the swing is too wide to be a sum of modes.
bool mode_cards_swing_is_wide(const Frame *frame);
