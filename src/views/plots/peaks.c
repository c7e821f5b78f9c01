#include "views/plots/peaks.h"

#include <math.h>
#include <stdbool.h>
#include <stdint.h>

// The top of the parabola through the sample `index` and its neighbours, if that one is a peak.
static double peak_at(const PeakSearch *search, int64_t index, bool takes_troughs) {
    const double t = (double)index * search->step;
    if (t < search->from || t > search->to) {
        return NAN;
    }
    const double value = search->value(search->context, t);
    const double rise = value - search->value(search->context, t - search->step);
    const double fall = value - search->value(search->context, t + search->step);
    const bool crest = rise >= 0 && fall >= 0;
    const bool trough = rise <= 0 && fall <= 0;
    if (!(crest || (trough && takes_troughs)) || fabs(rise + fall) <= search->noise) {
        return NAN;
    }
    return t + search->step * (rise - fall) / (2 * (rise + fall));
}

double peaks_nearest(const PeakSearch *search, double t, double reach) {
    const int64_t middle = llround(t / search->step);
    double peak = NAN;
    for (int64_t away = 0; isnan(peak) && (double)away * search->step <= reach; away++) {
        peak = peak_at(search, middle - away, true);
        if (isnan(peak)) {
            peak = peak_at(search, middle + away, true);
        }
    }
    return peak;
}

double peaks_next_crest(const PeakSearch *search, double t) {
    double peak = NAN;
    for (int64_t i = llround(t / search->step);
         isnan(peak) && (double)i * search->step <= search->to; i++) {
        peak = peak_at(search, i, false);
    }
    return peak;
}
