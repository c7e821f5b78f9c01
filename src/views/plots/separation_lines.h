// Which curves the separation plot has, and their pens.
#pragma once

#include "views/common/frame.h"

typedef struct {
    const SeparationLog *log;
    double end; // s
    Pen pen;
} SeparationLine;

// The present run's, then those of the earlier runs, then those of the kept runs.
typedef struct {
    SeparationLine items[1 + EXPERIMENT_EARLIER_RUNS + KEPT_RUNS];
    int count;
    int labelled; // the first so many, if there is an earlier run
} SeparationLines;

// An earlier run is left out if it is also kept, or if its label would be one too many.
SeparationLines separation_lines_of(const Frame *frame, int most_labels);

// A CursorValue, in decades, whose context is the SeparationLines.
double separation_lines_value(const void *context, int line, double t);
