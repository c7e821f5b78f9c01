// What all sheets share. A sheet is a card that opens over the window, one at a time.
#pragma once

#include "views/common/frame.h"

// Dims the window and draws the card, no larger than fits. Returns its inside.
// In the compact layout it stands at the top, clear of an on-screen keyboard, and is taller by as
// much as the controls are.
Rect sheet_begin(Frame *frame, const char *title, double width, double height);

// The same for text, which needs an inside of `inside_height` in any layout.
Rect sheet_begin_for_text(Frame *frame, const char *title, double width, double inside_height);
double sheet_inside_width(const Frame *frame, double width);

// The height of a row of controls.
double sheet_row(const Frame *frame);

// A row of this width in the middle of the title's, or if that is too short, off the top of
// `inside`.
Rect sheet_title_row(const Frame *frame, Rect *inside, double width);

// As ui_scroll_begin and ui_scroll_end, with the bar and focus rings in the sheet's margin.
Rect sheet_scroll_begin(Frame *frame, UiId id, Rect inside);
void sheet_scroll_end(Frame *frame, UiId id, Rect inside, Rect rest);

// True in the first frame of a sheet that has just opened.
bool sheet_is_new(Frame *frame);

// Draws a button for the sheet's own action at the right end of `row`, and Cancel beside it.
// True when the first is pressed.
bool sheet_buttons(Frame *frame, Rect row, UiId id, const char *label, const char *tip);

// True when Enter is pressed while no control has the focus, as after a click. Call it last.
bool sheet_entered(Frame *frame);

// A paragraph that is cut off at the edge of `rect`.
void sheet_note(Frame *frame, Rect rect, Color color, const char *text);

// The same in full, taken off the top of `rest`.
void sheet_take_note(Frame *frame, Rect *rest, Color color, const char *text);
