#include "recording/fit/excerpts.h"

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

void excerpts_plan(Excerpts *excerpts, const Samples *samples) {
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
    excerpts->spacing = 2 * half / (EXCERPT_POINTS + 1);
    excerpts->travel = robust_quantile(sorted, probes, 0.9);

    double lively[PROBES];
    int count = 0;
    for (int i = 0; i < probes; i++) {
        const double t = samples->items[(size_t)i * stride].t;
        if (travels[i] > 0.1 * excerpts->travel &&
            (count == 0 || t - lively[count - 1] >= 0.25 * half)) {
            lively[count++] = t;
        }
    }
    excerpts->planned = count < MAX_EXCERPTS ? count : MAX_EXCERPTS;
    for (int i = 0; i < excerpts->planned; i++) {
        excerpts->times[i] = lively[i * count / excerpts->planned];
    }
    excerpts->tried = 0;
    excerpts->count = 0;
}

static bool take_excerpt(const Samples *samples, double t, double spacing, Excerpt *excerpt) {
    const double half = spacing * (EXCERPT_POINTS - 1) / 2;
    if (samples->items[samples_before(samples, t - half)].take !=
        samples->items[samples_before(samples, t + half)].take) {
        return false;
    }
    *excerpt = (Excerpt){.t = t};
    for (int i = 0; i < EXCERPT_POINTS; i++) {
        double noise = 0;
        if (!smooth_at(samples, t - half + i * spacing, &excerpt->swings[i], &noise)) {
            return false;
        }
        excerpt->noise += noise * noise / EXCERPT_POINTS;
    }
    excerpt->noise = sqrt(excerpt->noise);
    return true;
}

bool excerpts_work(Excerpts *excerpts, const Samples *samples) {
    for (int i = 0; i < SLICE && excerpts->tried < excerpts->planned; i++) {
        if (take_excerpt(samples, excerpts->times[excerpts->tried++], excerpts->spacing,
                         &excerpts->items[excerpts->count])) {
            excerpts->count++;
        }
    }
    if (excerpts->tried < excerpts->planned) {
        return false;
    }
    double noises[MAX_EXCERPTS];
    for (int i = 0; i < excerpts->count; i++) {
        noises[i] = excerpts->items[i].noise;
    }
    excerpts->noise = robust_median(noises, excerpts->count);
    return true;
}
