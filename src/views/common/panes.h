// The parts of a view that take turns in one place, where a phone has no room for them all.
#pragma once

#include "views/common/frame.h"

// In layout units.
enum { PANE_TABS = 46, PANE_LEAST_STAGE = 130 };

// A compact screen with the proportions of a phone held upright.
bool panes_screen_is_narrow(const Frame *frame);

// Whether a view in `rect` can show its parts all at once. Always so outside the compact layout.
bool panes_all_fit(const Frame *frame, Rect rect);

// Takes a row of tabs off the top of `rect`. Returns the one just picked, or −1.
int panes_tabs(Frame *frame, UiId id, Rect *rect, const Choices *tabs);

// The same for tabs that remember the choice, which is returned. The first is chosen at first.
int panes_choose(Frame *frame, UiId id, Rect *rect, Choices tabs);
