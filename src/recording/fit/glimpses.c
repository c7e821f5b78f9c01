#include "recording/fit/glimpses.h"

#include "base/util.h"
#include "recording/fit/robust.h"
#include "recording/fit/smooth.h"

enum { PROBES = 2000, SLICE = 24 };

// The farthest that a rod gets from where it is in sample `index`, within `reach` samples.
static double travel_at(const Samples *samples, size_t index, size_t reach) {
    const Sample *at = &samples->items[index];
    double travel = 0;
    for (size_t i = index > reach ? index - reach : 0; i <= index + reach && i < samples->count;
         i += reach / 2 + 1) {
        for (int rod = 0; rod < samples->rods && samples->items[i].take == at->take; rod++) {
            travel = fmax(travel, fabs(wrapped(samples->items[i].angles[rod] - at->angles[rod])));
        }
    }
    return travel;
}

void glimpses_plan(Glimpses *glimpses, const Samples *samples) {
    const double half = fmax(1.3 * samples->pace, 3 * samples->interval);
    const size_t reach = (size_t)(2 * half / samples->interval);
    const size_t stride = samples->count / PROBES + 1;
    double travels[PROBES];
    double sorted[PROBES];
    int probes = 0;
    for (size_t i = 0; i < samples->count; i += stride) {
        travels[probes] = travel_at(samples, i, reach);
        sorted[probes] = travels[probes];
        probes++;
    }
    glimpses->spacing = 2 * half / (GLIMPSE_POINTS + 1);
    glimpses->travel = robust_quantile(sorted, probes, 0.9);

    double lively[PROBES];
    int count = 0;
    for (int i = 0; i < probes; i++) {
        const double t = samples->items[(size_t)i * stride].t;
        if (travels[i] > 0.1 * glimpses->travel &&
            (count == 0 || t - lively[count - 1] >= 0.25 * half)) {
            lively[count++] = t;
        }
    }
    glimpses->planned = count < MAX_GLIMPSES ? count : MAX_GLIMPSES;
    for (int i = 0; i < glimpses->planned; i++) {
        glimpses->times[i] = lively[i * count / glimpses->planned];
    }
    glimpses->tried = 0;
    glimpses->count = 0;
}

static bool take_glimpse(const Samples *samples, double t, double spacing, Glimpse *glimpse) {
    const double half = spacing * (GLIMPSE_POINTS - 1) / 2;
    if (samples->items[samples_before(samples, t - half)].take !=
        samples->items[samples_before(samples, t + half)].take) {
        return false;
    }
    *glimpse = (Glimpse){.t = t};
    for (int i = 0; i < GLIMPSE_POINTS; i++) {
        double noise = 0;
        if (!smooth_at(samples, t - half + i * spacing, &glimpse->swings[i], &noise)) {
            return false;
        }
        glimpse->noise += noise * noise / GLIMPSE_POINTS;
    }
    glimpse->noise = sqrt(glimpse->noise);
    return true;
}

bool glimpses_work(Glimpses *glimpses, const Samples *samples) {
    for (int i = 0; i < SLICE && glimpses->tried < glimpses->planned; i++) {
        if (take_glimpse(samples, glimpses->times[glimpses->tried++], glimpses->spacing,
                         &glimpses->items[glimpses->count])) {
            glimpses->count++;
        }
    }
    if (glimpses->tried < glimpses->planned) {
        return false;
    }
    double noises[MAX_GLIMPSES];
    for (int i = 0; i < glimpses->count; i++) {
        noises[i] = glimpses->items[i].noise;
    }
    glimpses->noise = robust_median(noises, glimpses->count);
    return true;
}
