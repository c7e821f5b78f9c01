// --stats: how long frames took, in a fixed space.
#pragma once

#include <stdint.h>

enum { STATS_BINS = 10000 };

// A zeroed Stats is a valid start.
typedef struct {
    uint32_t bins[STATS_BINS]; // of 0.05 ms; the last takes all that is longer
    uint64_t frames;
    double first_frame; // s, from the start of the program
} Stats;

void stats_add(Stats *stats, double seconds);

// In ms: the time that this `share` of the frames kept within.
double stats_quantile(const Stats *stats, double share);
