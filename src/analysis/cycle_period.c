#include "analysis/cycle_period.h"

#include "analysis/cycle_samples.h"
#include "base/util.h"

// Gaps, in rad. One below the first is none. One above the second may still lead anywhere.
#define SETTLED_GAP 1e-5
#define LARGEST_DYING_GAP 0.1

// A dying gap shrinks from each of these stretches to the next, which chaos does not by chance.
enum { STRETCHES = 13 };

typedef struct {
    const Pendulum *pendulum;
    const DataPoint *points;
    size_t count;
} Samples;

double cycle_period_gap(const Pendulum *pendulum, const DataPoint *points, size_t end,
                        size_t length, size_t period) {
    double largest = 0;
    for (size_t i = end - length; i < end; i++) {
        const double *now = points[i].values;
        const double *before = points[i - period].values;
        const double angle = wrapped(now[CYCLE_ANGLE] - before[CYCLE_ANGLE]);
        const double spin = (now[CYCLE_SPIN] - before[CYCLE_SPIN]) / pendulum->drive.rate;
        const double others = now[CYCLE_OTHERS] - before[CYCLE_OTHERS];
        largest = fmax(largest, angle * angle + spin * spin + others * others);
    }
    return sqrt(largest);
}

static bool has_settled(Samples samples, size_t period) {
    const size_t length = 2 * period + 4;
    return samples.count >= length + period &&
           cycle_period_gap(samples.pendulum, samples.points, samples.count, length, period) <
               SETTLED_GAP;
}

// Near a doubling a gap g obeys g' = εg − cg³, so 1/g² grows ever faster where g goes to zero, and
// ever more slowly where it stays open. `length` is that of a stretch, a multiple of the period.
static bool is_dying(Samples samples, size_t period, size_t length) {
    if (length == 0 || samples.count < STRETCHES * length + period ||
        !pendulum_makes_heat(samples.pendulum)) {
        return false;
    }
    double gaps[STRETCHES]; // the latest first
    for (size_t i = 0; i < STRETCHES; i++) {
        gaps[i] = cycle_period_gap(samples.pendulum, samples.points, samples.count - i * length,
                                   length, period);
        if (i == 0 ? gaps[0] > LARGEST_DYING_GAP : gaps[i] <= gaps[i - 1]) {
            return false;
        }
    }
    const double early = gaps[0] / gaps[STRETCHES - 1];
    const double middle = gaps[0] / gaps[STRETCHES / 2];
    return early < 0.9 && 1 + early * early >= 2 * middle * middle;
}

// Just after a start has died away, a multiple of the period can look settled before it does.
static size_t shortest_divisor(Samples samples, size_t period) {
    size_t divisor = 1;
    while (divisor < period && !(period % divisor == 0 && is_dying(samples, divisor, divisor))) {
        divisor++;
    }
    return divisor;
}

int cycle_period_find(const Pendulum *pendulum, const DataPoint *points, size_t count) {
    const Samples samples = {pendulum, points, count};
    for (size_t period = 1; period <= CYCLE_PERIOD_LONGEST; period++) {
        if (has_settled(samples, period)) {
            return (int)shortest_divisor(samples, period);
        }
        if (is_dying(samples, period, count / 2 / STRETCHES / period * period)) {
            return (int)period;
        }
    }
    return CYCLE_PERIOD_NONE;
}
