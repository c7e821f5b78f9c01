// The card with the film, or with a table's pendulum: its name above, and its key below.
#pragma once

#include "views/common/frame.h"

// There must be an open film, or a fit. With `says_result` it also gives the main result, for a
// layout without the side card.
void film_card_draw(Frame *frame, Rect rect, bool says_result);
