// The separation of the twins over a whole run, however long, in a fixed space.
#pragma once

#include "base/text.h"

#include <stdint.h>

enum { SEPARATION_LOG_POINTS = 4096 };

typedef struct {
    float t;       // s
    float decades; // log10 of the separation
} SeparationPoint;

typedef struct {
    SeparationPoint points[SEPARATION_LOG_POINTS];
    int count;
    int halvings; // only every 2^halvings-th sample is kept
    Text label;   // what set the twins apart
} SeparationLog;

// Offers sample number `index` of the run. A separation of zero has no logarithm and is left out.
void separation_log_add(SeparationLog *log, int64_t index, double t, double separation);

// Drops what is later than `t` (s).
void separation_log_cut(SeparationLog *log, double t);
