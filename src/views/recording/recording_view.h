// The view "Real pendulum": a film or a table, and the fitted model that races it.
#pragma once

#include "views/common/frame.h"

// In the full layout with controls, the side card is not part of it but takes the panel's place.
void recording_view_draw(Frame *frame, Rect rect);
