// The pen, which draws over the view and the caption.
#pragma once

#include "views/common/frame.h"

// What is drawn between these two gets no input while the pen is up. The second takes what the
// first returned.
bool pen_layer_cover(Frame *frame);
void pen_layer_uncover(Frame *frame, bool was_blocked);

// The same for a view.
void pen_layer_draw_under(Frame *frame, ViewDraw *view, Rect rect);

// The buttons for while the pen is up. They take their room off the right of `row`.
void pen_layer_draw_buttons(Frame *frame, Rect *row);

// Call after all that a stroke may lie on. A stroke begins inside `reach`, and may then go
// anywhere.
void pen_layer_draw(Frame *frame, Rect view, Rect reach);
