// The export sheet, and the progress of an export that is under way.
#pragma once

#include "base/text.h"
#include "gfx/theme.h"

typedef struct {
    Text name;             // as typed, without the extension
    const char *extension; // with the dot; a literal
    Size size;
    ThemeKind theme;
    double length; // s that a video plays
} ExportOrder;

typedef struct {
    bool running;
    double progress; // 0 to 1
    Text file;       // its name
} ExportStatus;

struct Frame;
void export_sheet_draw(struct Frame *frame);
void export_progress_draw(struct Frame *frame, Rect area);
// The sheet while an export runs: the keyboard's way to cancel. It closes when the export ends.
void export_waiting_draw(struct Frame *frame, bool fresh);
