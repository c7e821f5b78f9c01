// The export sheet, and the progress of an export that is under way.
#pragma once

#include "gfx/geometry.h"

typedef struct {
    bool running;
} ExportStatus;

struct Frame;
void export_sheet_draw(struct Frame *frame);
void export_progress_draw(struct Frame *frame, Rect area);
