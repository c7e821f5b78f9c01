// Zooms the diagram of a driven sweep. The zoom is the scene's `from` and `to`, and after a box
// also its `spin_from` and `spin_to`.
#pragma once

#include "views/instruments/chart_gesture.h"

bool cascade_zoom_is_possible(const Scene *scene);

// Sets the ends of the axes to what the scene asks for, which the results may not have yet.
void cascade_zoom_apply(Frame *frame, Axis *x, Axis *y);

// As chart_gesture_take, and reports any new range as an edit.
ChartGesture cascade_zoom_take(Frame *frame, const Axes *axes);

// A button, back to the range before the zooming, and from there to the usual one.
void cascade_zoom_offer_out(Frame *frame, Rect *header);
