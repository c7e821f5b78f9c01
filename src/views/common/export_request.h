// An export as the user asks for it, and how far it has come.
#pragma once

#include "base/text.h"
#include "gfx/theme.h"

typedef struct {
    Text name;             // as typed, without the extension
    const char *extension; // with the dot; a literal
    Size size;
    ThemeKind theme;
    double length; // s that a video plays
} ExportRequest;

typedef struct {
    bool running;
    double progress; // 0 to 1
    Text file;       // its name
} ExportStatus;
