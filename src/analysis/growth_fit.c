#include "analysis/growth_fit.h"

static GrowthFit no_fit(const char *reason) {
    return (GrowthFit){NAN, NAN, NAN, NAN, NAN, NAN, reason};
}

static double separation(const DataSeries *trace, size_t index) {
    return trace->marks[index].values[0];
}

GrowthFit growth_fit_between(const DataSeries *trace, double from, double to) {
    // Running means and centred sums, which lose no digits.
    GrowthFit fit = {0};
    double count = 0;
    double mean_t = 0;
    double mean_y = 0;
    double tt = 0;
    double ty = 0;
    double yy = 0;
    for (size_t i = 0; i < trace->count && trace->marks[i].t <= to; i++) {
        const double t = trace->marks[i].t;
        if (t < from || separation(trace, i) <= 0) {
            continue;
        }
        const double y = log(separation(trace, i));
        const double dt = t - mean_t;
        const double dy = y - mean_y;
        fit.from = count == 0 ? t : fit.from;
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

// The first mark whose separation is above `level`, or the count.
static size_t first_above(const DataSeries *trace, double level) {
    size_t index = 0;
    while (index < trace->count && separation(trace, index) <= level) {
        index++;
    }
    return index;
}

GrowthFit growth_fit_automatic(const DataSeries *trace) {
    const size_t first = first_above(trace, 0);
    if (first == trace->count) {
        return no_fit("the two runs are identical, so nothing grows; give them a nudge");
    }
    if (separation(trace, first) > GROWTH_FIT_SATURATION / 5) {
        return no_fit("the two runs start too far apart to leave room for growth; "
                      "use a smaller nudge");
    }
    const size_t saturated = first_above(trace, GROWTH_FIT_SATURATION);
    const size_t last = saturated < trace->count ? saturated : trace->count - 1;

    // Leave out a quiet opening, and the leap from zero of runs that differ only in method.
    size_t begin = first > 0 ? first + (last - first) / 10 : 0;
    const double floor = separation(trace, begin);
    for (size_t i = begin; i < last; i++) {
        begin = separation(trace, i) <= floor ? i : begin;
    }
    const GrowthFit fit = growth_fit_between(trace, trace->marks[begin].t, trace->marks[last].t);

    // A line through growth in proportion to time rises by 3, however fast that growth is. A
    // smaller rise counts only if the runs go on to lose each other soon after.
    const double rise = fit.slope * (fit.to - fit.from);
    const size_t lost = first_above(trace, 20 * GROWTH_FIT_SATURATION);
    if (rise > 4.5 || (rise > 1 && lost < trace->count && lost < 4 * last)) {
        return fit;
    }
    return no_fit("the separation does not grow exponentially: the motion is regular, or the "
                  "duration too short to tell");
}
