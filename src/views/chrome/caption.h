// The card with a lesson step's words and, unless the presenter's bar has them, the step buttons.
#pragma once

#include "views/common/frame.h"

// Takes the height that it needs off the bottom of `area`.
void caption_draw(Frame *frame, Rect *area);

// The word for the button that does as Page Down does.
const char *caption_next_label(const Status *status);

bool caption_can_go_back(const Status *status);
