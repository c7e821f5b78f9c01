// Progress and time left on standard error, for work of over a second, when that is a terminal.
#pragma once

#include <stdbool.h>

typedef struct {
    bool wanted, shown;
    double started, next; // s, wall clock
} Progress;

Progress progress_start(void);
void progress_report(Progress *progress, double fraction);

// Clears the line.
void progress_end(Progress *progress);
