// The card beside the recording: the three steps, the results, and what to do with them.
#pragma once

#include "views/common/frame.h"

// It scrolls. True if the user has asked for the model's values in its place, which it offers
// with `offers_values`.
bool side_card_draw(Frame *frame, Rect rect, bool offers_values);
