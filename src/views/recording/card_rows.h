// The rows of the recording's side card. Each takes its room off the top of `column`.
#pragma once

#include "views/common/frame.h"

void card_rows_heading(Frame *frame, Rect *column, const char *heading);
void card_rows_value(Frame *frame, Rect *column, const char *label, const char *value,
                     const char *tip);
void card_rows_note(Frame *frame, Rect *column, const char *text);

// The room for a control, which is empty in a picture.
Rect card_rows_control(const Frame *frame, Rect *column);
