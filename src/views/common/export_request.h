// An export as the user asks for it, and how far it has come.
#pragma once

#include "base/text.h"
#include "gfx/theme.h"
#include "views/common/part.h"

typedef enum { PAPER_NONE, PAPER_A4, PAPER_LETTER } Paper; // of a PDF

typedef enum { HANDOUT_NONE, HANDOUT_WORKSHEET, HANDOUT_KEY } HandoutKind;

typedef struct {
    Text name;             // as typed, without the extension
    const char *extension; // with the dot; a literal
    Size size;
    ThemeKind theme;
    double length; // s that a video plays
    Part only;
    bool clean;
    Paper paper;
    HandoutKind handout; // of the open lesson, in place of a picture
    bool semicolons;     // in a table, with decimal commas
} ExportRequest;

typedef struct {
    bool running;
    double progress; // 0 to 1
    Text file;       // its name
} ExportStatus;
