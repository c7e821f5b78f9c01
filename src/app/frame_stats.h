// --stats: how long frames took, in a fixed space.
#pragma once

#include <stdint.h>

enum { FRAME_STATS_BINS = 10000 };

// A zeroed FrameStats is a valid start.
typedef struct {
    uint32_t bins[FRAME_STATS_BINS]; // of 0.05 ms; the last takes all that is longer
    uint64_t frames;
    double first_frame; // s, from the start of the program
} FrameStats;

void frame_stats_add(FrameStats *stats, double seconds);

// In ms: the time that this `share` of the frames kept within.
double frame_stats_quantile(const FrameStats *stats, double share);
