#include "recording/fit/smooth.h"

#include "base/util.h"
#include "recording/fit/robust.h"

enum { FEWEST_ON_A_SIDE = 3, MOST_ON_A_SIDE = 16, TERMS = 5 };

typedef struct {
    int count;
    double times[2 * MOST_ON_A_SIDE];  // from the wanted one, in paces
    double angles[2 * MOST_ON_A_SIDE]; // rad, not wrapped
} Points;

// Adds samples from `index` outwards, each within half a turn of the one before.
static int gather(const Samples *samples, ptrdiff_t index, int side, int rod, double t, int take,
                  Points *points) {
    const double reach = fmax(0.6 * samples->pace, 7 * samples->interval);
    double last = points->count > 0 ? points->angles[0] : NAN;
    int found = 0;
    for (; index >= 0 && (size_t)index < samples->count && found < MOST_ON_A_SIDE; index += side) {
        const Sample *sample = &samples->items[index];
        const double away = fabs(sample->t - t);
        if (sample->take != take || away > reach ||
            (found >= FEWEST_ON_A_SIDE && away > 0.6 * samples->pace)) {
            break;
        }
        if (!isnan(sample->angles[rod])) {
            last = isnan(last) ? sample->angles[rod] : last + wrapped(sample->angles[rod] - last);
            points->times[points->count] = (sample->t - t) / samples->pace;
            points->angles[points->count++] = last;
            found++;
        }
    }
    return found;
}

static bool fit_polynomial(const Points *points, double *terms, double *variance) {
    const int size = points->count > TERMS ? TERMS : points->count - 1;
    Normal normal = {0};
    for (int i = 0; i < points->count; i++) {
        const double u = points->times[i];
        const double powers[TERMS] = {1, u, u * u, u * u * u, u * u * u * u};
        normal_add(&normal, size, powers, points->angles[i], 1);
    }
    if (!normal_solve(&normal, size, normal.right, terms)) {
        return false;
    }
    *variance = 0;
    for (int i = 0; i < points->count; i++) {
        double value = 0;
        for (int k = size - 1; k >= 0; k--) {
            value = value * points->times[i] + terms[k];
        }
        const double off = value - points->angles[i];
        *variance += off * off / (points->count - size);
    }
    return true;
}

bool smooth_at(const Samples *samples, double t, Swing *swing, double *noise) {
    const ptrdiff_t before = (ptrdiff_t)samples_before(samples, t);
    const int take = samples->items[before].take;
    double sum = 0;
    *swing = (Swing){0};
    for (int rod = 0; rod < samples->rods; rod++) {
        Points points = {0};
        const int earlier = gather(samples, before, -1, rod, t, take, &points);
        const int later = gather(samples, before + 1, 1, rod, t, take, &points);
        double terms[TERMS] = {0};
        double variance = 0;
        if (earlier == 0 || later == 0 || points.count < 4 ||
            !fit_polynomial(&points, terms, &variance)) {
            return false;
        }
        swing->q[rod] = terms[0];
        swing->v[rod] = terms[1] / samples->pace;
        sum += variance;
    }
    *noise = sqrt(sum / samples->rods);
    return true;
}

Swing smooth_settled(const Model *model, Swing measured) {
    if (model->is_relative) {
        measured.q[1] += measured.q[0];
        measured.v[1] += measured.v[0];
    }
    for (int rod = 0; rod < model->rods; rod++) {
        measured.q[rod] = wrapped(measured.q[rod] - model->values[UNKNOWN_ZERO1 + rod]);
    }
    return measured;
}
