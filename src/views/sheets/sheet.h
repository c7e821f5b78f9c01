// What all sheets share. A sheet is a card that opens over the window, one at a time.
#pragma once

#include "views/common/frame.h"

// Dims the window and draws the card, no larger than fits. Returns its inside.
Rect sheet_begin(Frame *frame, const char *title, double width, double height);

// True in the first frame of a sheet that has just opened.
bool sheet_is_new(Frame *frame);

// Draws a button for the sheet's own action at the right end of `row`, and Cancel beside it.
// True when the first is pressed.
bool sheet_buttons(Frame *frame, Rect row, UiId id, const char *label, const char *tip);

// A paragraph that is cut off at the edge of `rect`.
void sheet_note(Frame *frame, Rect rect, Color color, const char *text);
