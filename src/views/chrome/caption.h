// A lesson step's caption and question, with buttons for the steps around it.
#pragma once

#include "views/common/frame.h"

// Takes the height that it needs off the bottom of `area`.
void caption_draw(Frame *frame, Rect *area);

// The word for the button that does as Page Down does.
const char *caption_next_label(const Status *status);
