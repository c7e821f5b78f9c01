// Progress and time left on standard error, for work of over a second, when that is a terminal.
#pragma once

#include "base/forecast.h"

#include <stdbool.h>

// A long run reports after every so many ticks, or after each of so many equal parts of its time.
enum { PROGRESS_TICKS = 1 << 14, PROGRESS_PARTS = 1000 };

typedef struct {
    bool wanted;          // standard error is a terminal
    bool as_lines;        // --progress: on standard output, in place of that
    double last_share;    // that such a line gave
    double before, after; // shares of those lines that belong to earlier and to later work
    bool shown;           // a line is there to clear
    double next;          // s, wall clock: no report is printed before this
    Forecast forecast;    // for progress_report
} Progress;

Progress progress_start(void);

// The same for work that is followed by about `later` seconds of other work.
Progress progress_start_before(double later);

// For work of one stage, of which `fraction` is done.
void progress_report(Progress *progress, double fraction);

// For work that keeps a forecast of its own. `progress` is a Progress.
void progress_show(void *progress, const Forecast *forecast);

// Prints the share 1, if it goes out as lines.
void progress_complete(Progress *progress);

// Clears the line.
void progress_end(Progress *progress);
