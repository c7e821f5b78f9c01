// The window and its frame loop.
#pragma once

#include "app/app.h"

typedef struct {
    int step;        // from 0
    bool exact_size; // else the window shrinks to fit the display
    bool fullscreen, paused, present, stats;
    bool keep;          // the scene counts as work, for --resume, before any change to it
    const char *record; // a path, or NULL
    double quit_after;  // s, or INFINITY
    double started;     // s, wall clock, when the program began
} WindowOptions;

// Runs until the user quits. Takes over the document.
bool window_run(Document *document, const Settings *settings, const WindowOptions *options,
                Error *error);
