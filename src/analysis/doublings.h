// A run of period doublings along a sweep, each of the motion that the one before it gave.
#pragma once

#include "analysis/results.h"

enum { DOUBLINGS_MOST = 5, DOUBLINGS_REPORTED = 3 };

typedef struct {
    int count;
    int first_period; // in cycles, before the first
    // In the sweep's unit, and NaN past the count. They fall if the period doubles on the way down.
    double values[DOUBLINGS_MOST];
} Doublings;

Doublings doublings_none(void);

// The last series of a driven sweep holds them.
void doublings_add(ResultQueue *queue, const Plan *plan, const Doublings *doublings);
Doublings doublings_of(const Results *results);
bool doublings_are_known(const Results *results);

// The period, in cycles, before the doubling at `index`.
int doublings_period(const Doublings *doublings, int index);

// The gap that ends at the doubling `index` + 1, over the next one. NaN if there are too few.
double doublings_ratio(const Doublings *doublings, int index);

// Where they pile up and chaos begins; NaN unless they shrink as Feigenbaum's do.
double doublings_limit(const Doublings *doublings);
