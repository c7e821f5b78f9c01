// Progress and time left on standard error, for work of over a second, when that is a terminal.
#pragma once

#include <stdbool.h>

// A long run reports after every so many ticks, or after each of so many equal parts of its time.
enum { PROGRESS_TICKS = 1 << 14, PROGRESS_PARTS = 1000 };

typedef struct {
    bool wanted;    // standard error is a terminal
    bool shown;     // a line is there to clear
    double started; // s, wall clock
    double next;    // s, wall clock: no report is printed before this
} Progress;

Progress progress_start(void);
void progress_report(Progress *progress, double fraction);

// Clears the line.
void progress_end(Progress *progress);
