// The export sheet's rows of choices. Each is taken off the top of `rest`, and changes the request.
#pragma once

#include "views/common/frame.h"

// Draws the label of the next row, and returns the room beside it.
Rect export_rows_take(Frame *frame, Rect *rest, const char *label);

// This moment, or the open lesson's worksheet or key.
void export_rows_handout(Frame *frame, Rect *rest, ExportRequest *request);

// Everything or one part, in full or clean. The row only holds its place unless `is_drawn`.
void export_rows_part(Frame *frame, Rect *rest, ExportRequest *request, bool is_drawn);

void export_rows_theme(Frame *frame, Rect *rest, ExportRequest *request);

// Offers the papers from `first` on.
void export_rows_paper(Frame *frame, Rect *rest, Paper first, Paper *paper);

void export_rows_table(Frame *frame, Rect *rest, ExportRequest *request);
