// The large controls under a presentation. They fade when unused, and their room stays.
#pragma once

#include "views/common/frame.h"

// In layout units. A narrow screen has two rows.
double presenter_bar_height(const Frame *frame);

void presenter_bar_draw(Frame *frame, Rect rect);
