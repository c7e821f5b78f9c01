// The control for the key `picked_link`: the links' numbers side by side, or else a menu of them.
#pragma once

#include "views/common/frame.h"

// A scene has several pickers at once, so each needs an `id` of its own.
void link_picker_draw(Frame *frame, UiId id, Rect rect, bool offers_all);

// What it takes to show every number, in layout units.
double link_picker_width(const Frame *frame, bool offers_all);
