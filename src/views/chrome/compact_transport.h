// The bottom bar of the compact layout, in two rows on a narrow screen.
#pragma once

#include "views/common/frame.h"

// In layout units.
double compact_transport_height(const Frame *frame);

// True when the button that opens and closes the drawer has been pressed.
bool compact_transport_draw(Frame *frame, Rect rect);
