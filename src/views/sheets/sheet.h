// Sheets: the cards that open over the window, one at a time. Each has its own file.
#pragma once

#include "views/common/frame.h"

// Dims the window and draws the card, no larger than fits. Returns its inside.
Rect sheet_begin(Frame *frame, const char *title, double width, double height);

// True in the first pass of a sheet that has just opened.
bool sheet_is_new(Frame *frame);

void help_sheet_draw(Frame *frame);
void gallery_draw(Frame *frame);
void save_sheet_draw(Frame *frame);
void trust_sheet_draw(Frame *frame);
