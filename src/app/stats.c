#include "app/stats.h"

#include "base/util.h"

static const double bins_per_ms = 20;

void stats_add(Stats *stats, double seconds) {
    stats->bins[(int)clamp(seconds * 1e3 * bins_per_ms, 0, STATS_BINS - 1)]++;
    stats->frames++;
}

double stats_quantile(const Stats *stats, double share) {
    double counted = 0;
    int bin = 0;
    while (bin < STATS_BINS && counted < share * (double)stats->frames) {
        counted += stats->bins[bin++];
    }
    return bin / bins_per_ms;
}
