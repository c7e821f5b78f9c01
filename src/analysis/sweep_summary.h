// What a bifurcation diagram has found for one of its values, kept as the summary of its series.
#pragma once

#include "analysis/results.h"
#include "analysis/verdict.h"

typedef struct {
    double exponent; // 1/s, the largest; NaN while unknown
    double pace;     // rad/s; likewise
    Finding finding;
    int period; // in cycles of the drive; 0 if there is none
} SweepSummary;

void sweep_summary_add(ResultQueue *queue, size_t index, SweepSummary summary);
SweepSummary sweep_summary_of(const Results *results, size_t index);
