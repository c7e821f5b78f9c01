#include "analysis/resonance_dwell.h"

#include "base/util.h"

#define STEADY_SHARE 3e-3    // of the amplitude: what may be left of the change from before
#define UNSTEADY_SHARE 0.02  // likewise: a late change that is worth a remark
#define STILL_AMPLITUDE 1e-9 // rad

enum { STEADY_PAIRS = 2 };

static const SwingExtent no_extent = {.low = INFINITY, .high = -INFINITY};

Dwell dwell_start(const Pendulum *pendulum, const State *state, double decay, double duration) {
    const double pair = 2 * drive_period(&pendulum->drive);
    // What is left of a change shows as a gap between pairs of at least this share of itself.
    const double shown = 1 - 1 / (1 + decay * pair);
    return (Dwell){.most_pairs = (int64_t)fmax(0.5 * DWELL_FEWEST_CYCLES, duration / pair),
                   .steady_gap = STEADY_SHARE * shown,
                   .pair_start = *state,
                   .seen = *state,
                   .pair = no_extent,
                   .late = no_extent,
                   .least_amplitude = INFINITY};
}

static double amplitude_of(SwingExtent extent) {
    return 0.5 * (extent.high - extent.low);
}

static void widen(SwingExtent *extent, double angle) {
    extent->low = fmin(extent->low, angle);
    extent->high = fmax(extent->high, angle);
}

static void measure(Dwell *dwell, const Pendulum *pendulum, const State *state) {
    const State *seen = &dwell->seen;
    widen(&dwell->pair, state->q[0]);
    if (seen->v[0] * state->v[0] < 0) {
        const double span = drive_period(&pendulum->drive) / DWELL_LOOKS_IN_CYCLE;
        const double turning = seen->v[0] / (seen->v[0] - state->v[0]);
        widen(&dwell->pair,
              cubic_between(seen->q[0], seen->v[0], state->q[0], state->v[0], span, turning).value);
    }
    for (int i = 0; i < pendulum->coordinates.count; i++) {
        if (pendulum->coordinates.list[i].is_angle && fabs(state->q[i]) > PI) {
            dwell->pair.passes_top = true;
        }
    }
}

static void judge_pair(Dwell *dwell, const Pendulum *pendulum, const State *state) {
    const double amplitude = amplitude_of(dwell->pair);
    const double gap = fabs(wrapped(state->q[0] - dwell->pair_start.q[0])) +
                       fabs(state->v[0] - dwell->pair_start.v[0]) / pendulum->drive.rate;
    const bool steady = gap <= dwell->steady_gap * amplitude || amplitude < STILL_AMPLITUDE;
    dwell->steady_pairs = steady ? dwell->steady_pairs + 1 : 0;
    dwell->pairs++;
    if (dwell->steady_pairs == STEADY_PAIRS) {
        dwell->late = dwell->pair;
        dwell->least_amplitude = amplitude;
    } else if (4 * dwell->pairs > 3 * dwell->most_pairs) {
        widen(&dwell->late, dwell->pair.low);
        widen(&dwell->late, dwell->pair.high);
        dwell->late.passes_top = dwell->late.passes_top || dwell->pair.passes_top;
        dwell->least_amplitude = fmin(dwell->least_amplitude, amplitude);
    }
}

bool dwell_look(Dwell *dwell, const Pendulum *pendulum, State *state) {
    measure(dwell, pendulum, state);
    const bool ends_pair = ++dwell->looks == 2 * DWELL_LOOKS_IN_CYCLE;
    if (ends_pair) {
        for (int i = 0; i < pendulum->coordinates.count; i++) {
            state->q[i] = state_wrapped(pendulum->coordinates, state, i);
        }
        judge_pair(dwell, pendulum, state);
        dwell->looks = 0;
        dwell->pair = no_extent;
        dwell->pair_start = *state;
    }
    dwell->seen = *state;
    return ends_pair;
}

bool dwell_is_over(const Dwell *dwell) {
    return dwell->steady_pairs == STEADY_PAIRS || dwell->pairs == dwell->most_pairs;
}

SwingKind dwell_kind(const Dwell *dwell) {
    if (dwell->late.passes_top) {
        return SWING_OVER_THE_TOP;
    }
    const double change = dwell_amplitude(dwell) - dwell->least_amplitude;
    return change > UNSTEADY_SHARE * dwell_amplitude(dwell) ? SWING_UNSTEADY : SWING_STEADY;
}

double dwell_amplitude(const Dwell *dwell) {
    return amplitude_of(dwell->late);
}
