// Draws the views into a file, without the controls.
#pragma once

#include "base/output.h"
#include "export/format.h"
#include "views/frame.h"

typedef struct {
    const Experiment *experiment; // at the time to show
    const Lab *lab;
    const Lesson *lesson; // NULL for no caption
    int step;
    ThemeKind theme;
    Size size;
    ViewDraw *view;   // NULL for the scene's own
    const void *data; // for that view, as Frame.data
} Subject;

// Uses the current OpenGL context, or opens an unseen one. Does not commit the output.
bool picture_write(Output *output, Format format, const Subject *subject, Error *error);
