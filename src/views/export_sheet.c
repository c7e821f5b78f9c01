#include "views/export_sheet.h"

#include "views/sheet.h"

void export_sheet_draw(Frame *frame) {
    sheet_begin(frame, "Export", 500, 300);
}

void export_progress_draw(Frame *frame, Rect area) {
    (void)frame;
    (void)area;
}
