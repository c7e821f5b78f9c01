#include "app/frame_stats.h"

#include "base/util.h"

static const double bins_per_ms = 20;

void frame_stats_add(FrameStats *stats, double seconds) {
    stats->bins[(int)clamp(seconds * 1e3 * bins_per_ms, 0, FRAME_STATS_BINS - 1)]++;
    stats->frames++;
}

double frame_stats_quantile(const FrameStats *stats, double share) {
    double counted = 0;
    int bin = 0;
    while (bin < FRAME_STATS_BINS && counted < share * (double)stats->frames) {
        counted += stats->bins[bin];
        bin++;
    }
    return bin / bins_per_ms;
}
