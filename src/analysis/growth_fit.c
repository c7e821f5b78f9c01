#include "analysis/growth_fit.h"

#include <math.h>

static GrowthFit no_fit(const char *reason) {
    return (GrowthFit){.from = NAN,
                       .to = NAN,
                       .slope = NAN,
                       .intercept = NAN,
                       .r_squared = NAN,
                       .doubling = NAN,
                       .reason = reason};
}

static double separation(const DataSeries *series, SeparationKind kind, size_t index) {
    return series->points[index].values[kind];
}

static GrowthFit fit_between(const DataSeries *series, SeparationKind kind, double from,
                             double to) {
    // Running means and centred sums, which lose no digits.
    GrowthFit fit = {0};
    double count = 0;
    double mean_t = 0;
    double mean_y = 0;
    double tt = 0;
    double ty = 0;
    double yy = 0;
    for (size_t i = 0; i < series->count && series->points[i].t <= to; i++) {
        const double t = series->points[i].t;
        if (t < from || separation(series, kind, i) <= 0) {
            continue;
        }
        const double y = log(separation(series, kind, i));
        const double dt = t - mean_t;
        const double dy = y - mean_y;
        if (count == 0) {
            fit.from = t;
        }
        fit.to = t;
        count++;
        mean_t += dt / count;
        mean_y += dy / count;
        tt += dt * (t - mean_t);
        ty += dt * (y - mean_y);
        yy += dy * (y - mean_y);
    }
    if (count < 3) {
        return no_fit("the range holds too few points for a line");
    }
    fit.slope = ty / tt;
    fit.intercept = mean_y - fit.slope * mean_t;
    fit.r_squared = yy > 0 ? ty * ty / (tt * yy) : 1;
    fit.doubling = fit.slope > 0 ? log(2) / fit.slope : NAN;
    return fit;
}

// The first point whose separation is above `level`, or the count.
static size_t first_above(const DataSeries *series, SeparationKind kind, double level) {
    size_t index = 0;
    while (index < series->count && separation(series, kind, index) <= level) {
        index++;
    }
    return index;
}

static GrowthFit fit_growing_part(const DataSeries *series, SeparationKind kind) {
    const size_t first = first_above(series, kind, 0);
    if (first == series->count) {
        return no_fit("the two runs are identical, so nothing grows; give them a nudge");
    }
    if (separation(series, kind, first) > GROWTH_FIT_SATURATION / 5) {
        return no_fit("the two runs start too far apart to leave room for growth; "
                      "use a smaller nudge");
    }
    const size_t saturated = first_above(series, kind, GROWTH_FIT_SATURATION);
    const size_t last = saturated < series->count ? saturated : series->count - 1;

    // Leave out a quiet opening, and the leap from zero of runs that differ only in method.
    size_t begin = first > 0 ? first + (last - first) / 10 : 0;
    const double opening = separation(series, kind, begin);
    for (size_t i = begin; i < last; i++) {
        if (separation(series, kind, i) <= opening) {
            begin = i;
        }
    }
    const GrowthFit fit =
        fit_between(series, kind, series->points[begin].t, series->points[last].t);
    if (fit.reason && saturated < series->count) {
        return no_fit("the two runs part within a few points, too fast for a line");
    }

    // A line through growth in proportion to time rises by 3, however fast that growth is. A
    // smaller rise counts only if the runs go on to part widely soon after.
    const double rise = fit.slope * (fit.to - fit.from);
    const size_t parted = first_above(series, kind, 20 * GROWTH_FIT_SATURATION);
    if (rise > 4.5 || (rise > 1 && parted < series->count && parted < 4 * last)) {
        return fit;
    }
    return no_fit("the separation does not grow exponentially: the motion is regular, friction "
                  "ends its chaos before this nudge has grown, or the duration is too short");
}

GrowthFit growth_fit_between(const DataSeries *series, double from, double to) {
    return fit_between(series, SEPARATION_PLAIN, from, to);
}

GrowthFit growth_fit_automatic(const DataSeries *series) {
    const GrowthFit scaled = fit_growing_part(series, SEPARATION_SCALED);
    if (scaled.reason) {
        return scaled;
    }
    const GrowthFit plain = fit_growing_part(series, SEPARATION_PLAIN);
    // In a very quick or slow pendulum, the plain separation passes the limits at the wrong times.
    const bool agrees = fabs(plain.slope / scaled.slope - 1) < 0.25;
    return agrees ? plain : growth_fit_between(series, scaled.from, scaled.to);
}
