// Where along a sweep chaos sets in, or why that cannot be said.
#pragma once

#include "analysis/results.h"
#include "base/text.h"

typedef struct {
    // In the sweep's unit: where period doublings pile up; or the first chaotic value, if the one
    // before it is regular. Else NaN.
    double value;
    const char *headline; // in a few words, why there is none; else NULL
    Text remark;          // the same in full, as a clause; or what qualifies the value; or empty
} Onset;

// From the results of `sweep_instrument` so far.
Onset onset_find(const Results *results);
