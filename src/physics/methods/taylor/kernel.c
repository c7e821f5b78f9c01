// One instruction set's inner loop. The build defines KERNEL, the function's name, and REAL_LANES.
#include "physics/methods/taylor/lanes.h"
#include "physics/methods/taylor/real_number.h"
#include "physics/real_lanes.h"

#define TAYLOR_ORDER TAYLOR_LANE_ORDER
#include "physics/methods/taylor/recurrences.h"

#include <math.h>

_Static_assert((int)TAYLOR_LANE_BODIES == (int)TAYLOR_BODIES, "the lanes hold every body");

#define SIGN_BIT (UINT64_C(1) << 63U)

// rad in one step. Within a quarter turn, the sine of the angle turned tells that angle.
#define LARGEST_TURN 1.2

REAL_INLINE RealBits bits_of(Real x) {
    return (RealView){x}.bits;
}

REAL_INLINE Real real_of_bits(RealBits bits) {
    return (RealView){.bits = bits}.value;
}

REAL_INLINE Real size_of(Real x) {
    return real_of_bits(bits_of(x) & ~SIGN_BIT);
}

REAL_INLINE Real smaller(Real a, Real b) {
    const RealBits a_is_smaller = -(bits_of(a - b) >> 63U);
    return real_of_bits(bits_of(b) ^ ((bits_of(a) ^ bits_of(b)) & a_is_smaller));
}

REAL_INLINE Real square_root(Real x) {
    double values[REAL_WIDTH];
    memcpy(values, &x, sizeof x);
    for (int i = 0; i < REAL_WIDTH; i++) {
        values[i] = sqrt(values[i]);
    }
    memcpy(&x, values, sizeof x);
    return x;
}

// The bits of a number that is not negative, read as a number: 2048 + 1023 + log2 x, or up to 0.09
// less. That spares a step the call of `pow`, whose bits differ between systems.
REAL_INLINE Real rough_log(Real x) {
    return real_of_bits((bits_of(x) >> 11U) | UINT64_C(0x40A0000000000000));
}

// 2 to the power `x`, or up to 0.4% off.
REAL_INLINE Real rough_power(Real x) {
    const Real shifted = x + (2048 + 1023);
    const RealBits straight = bits_of(shifted) << 11U;
    const Real fraction =
        real_of_bits((straight & UINT64_C(0x000FFFFFFFFFFFFF)) | bits_of(real_all(1))) - 1.0;
    const Real bent = shifted - 0.344 * (fraction - fraction * fraction);
    return real_of_bits(bits_of(bent) << 11U);
}

REAL_INLINE TaylorModel load_model(const TaylorLanes *lanes, int first) {
    TaylorModel model = {.det = real_load(lanes->det, first)};
    TAYLOR_UNROLL
    for (int i = 0; i < TAYLOR_BODIES; i++) {
        const TaylorLaneBody *body = &lanes->body[i];
        model.body[i] =
            (TaylorBody){real_load(body->coupling, first),
                         real_load(body->gravity, first),
                         {real_load(body->drags[0], first), real_load(body->drags[1], first)}};
    }
    return model;
}

REAL_INLINE TaylorDirection load_direction(const TaylorLaneBody *body, int first) {
    return (TaylorDirection){real_load(body->sine, first), real_load(body->cosine, first),
                             real_load(body->spin, first)};
}

// Each power is found for all the vectors before the next. One vector alone would mostly wait for
// its own results.
REAL_INLINE void expand(const TaylorLanes *lanes, int vectors, bool with_drag, TaylorStep *steps) {
    for (int v = 0; v < vectors; v++) {
        const int first = v * REAL_WIDTH;
        const TaylorModel model = load_model(lanes, first);
        const TaylorDirection start[TAYLOR_BODIES] = {load_direction(&lanes->body[0], first),
                                                      load_direction(&lanes->body[1], first)};
        taylor_begin(&model, start, with_drag, &steps[v]);
    }
    TAYLOR_UNROLL
    for (int power = 3; power <= TAYLOR_ORDER; power++) {
        for (int v = 0; v < vectors; v++) {
            const TaylorModel model = load_model(lanes, v * REAL_WIDTH);
            taylor_continue(&model, power, with_drag, &steps[v]);
        }
    }
}

REAL_INLINE Real coefficient_size(const TaylorStep *step, int power) {
    return size_of(step->body[0].across[power]) + size_of(step->body[1].across[power]);
}

// The step at which each of the last two terms is down to the tolerance (Jorba and Zou 2005).
REAL_INLINE Real choose_step(const TaylorLanes *lanes, int first, const TaylorStep *step) {
    const Real longest = real_load(lanes->longest, first);
    const Real spins = coefficient_size(step, 1);
    const Real swing = size_of(real_load(lanes->body[0].sine, first)) +
                       size_of(real_load(lanes->body[1].sine, first)) + spins * longest;
    const Real allowed =
        rough_log(real_load(lanes->tolerance, first) * smaller(swing, real_all(1)));
    // From rest with the rods level, `across` has only the powers 2, 6, 10..., and the sag 4, 8...
    const Real last = coefficient_size(step, TAYLOR_ORDER) +
                      size_of(step->body[0].sag[TAYLOR_ORDER]) +
                      size_of(step->body[1].sag[TAYLOR_ORDER]);
    const Real by_last = (allowed - rough_log(last)) * (1.0 / TAYLOR_ORDER);
    const Real by_next = (allowed - rough_log(coefficient_size(step, TAYLOR_ORDER - 1))) *
                         (1.0 / (TAYLOR_ORDER - 1));
    const Real most =
        smaller(smaller(longest, real_load(lanes->left, first)), LARGEST_TURN / spins);
    return smaller(rough_power(smaller(by_last, by_next)), most);
}

typedef struct {
    Real value, slope;
} Evaluation;

// The polynomial in `x` of every second coefficient, from `first` to `last`.
REAL_INLINE Evaluation evaluate_half(const Real *coefficients, int first, int last, Real x) {
    Evaluation e = {coefficients[last] * x + coefficients[last - 2], coefficients[last]};
    TAYLOR_UNROLL
    for (int k = last - 4; k >= first; k -= 2) {
        e.slope = e.slope * x + e.value;
        e.value = e.value * x + coefficients[k];
    }
    return e;
}

REAL_INLINE void move(TaylorLaneBody *body, int first, const TaylorSeries *series, Real step) {
    // Odd and even powers apart, which halves the wait.
    _Static_assert(TAYLOR_ORDER % 2 == 0, "the highest power is even");
    const Real square = step * step;
    const Evaluation odd = evaluate_half(series->across, 1, TAYLOR_ORDER - 1, square);
    const Evaluation even = evaluate_half(series->across, 2, TAYLOR_ORDER, square);
    const Real across = (odd.value + even.value * step) * step;
    const Real rate =
        odd.value + (2.0 * step) * (even.value + step * odd.slope + square * even.slope);

    const Real sine = real_load(body->sine, first);
    const Real cosine = real_load(body->cosine, first);
    const Real along = square_root(1.0 - across * across);
    // Takes out what rounding has added to the direction's length.
    const Real mend = 1.5 - 0.5 * (sine * sine + cosine * cosine);
    real_store(body->sine_before, first, sine);
    real_store(body->cosine_before, first, cosine);
    real_store(body->sine, first, (sine * along + cosine * across) * mend);
    real_store(body->cosine, first, (cosine * along - sine * across) * mend);
    real_store(body->spin, first, rate / along);
}

// The sign bit is set unless the body surely stayed clear of the vertical.
REAL_INLINE RealBits may_pass_vertical(const TaylorLaneBody *body, int first,
                                       const TaylorSeries *series, Real step) {
    Real reach = real_all(0);
    TAYLOR_UNROLL
    for (int k = TAYLOR_ORDER; k >= 1; k--) {
        reach = (reach + size_of(series->across[k])) * step;
    }
    const Real before = real_load(body->sine_before, first);
    return bits_of(size_of(before) - reach) | bits_of(before * real_load(body->sine, first));
}

// Likewise, unless its spin surely kept its sign.
REAL_INLINE RealBits may_turn(const TaylorLaneBody *body, int first, const TaylorSeries *series,
                              Real step) {
    Real reach = real_all(0);
    TAYLOR_UNROLL
    for (int k = TAYLOR_ORDER; k >= 2; k--) {
        reach = (reach + (double)k * size_of(series->across[k])) * step;
    }
    const Real before = series->across[1];
    return bits_of(size_of(before) - reach) | bits_of(before * real_load(body->spin, first));
}

REAL_INLINE RealBits find_alert(const TaylorLanes *lanes, int i, int first,
                                const TaylorSeries *series) {
    const TaylorLaneBody *body = &lanes->body[i];
    const Real step = real_load(lanes->step, first);
    const RealBits is_high = bits_of(real_load(body->cosine_before, first));
    switch (body->watch) {
    case TAYLOR_WATCH_TOP:
        return is_high & may_pass_vertical(body, first, series, step);
    case TAYLOR_WATCH_BOTTOM:
        return ~is_high & may_pass_vertical(body, first, series, step);
    case TAYLOR_WATCH_TURNING:
        return may_turn(body, first, series, step);
    default:
        return (RealBits){0};
    }
}

// Sets the sign bit of the lanes that are due or have an alert.
REAL_INLINE RealBits take_step(TaylorLanes *lanes, int first, const TaylorStep *series) {
    const Real step = real_load(lanes->step, first);
    const Real left = real_load(lanes->left, first) - step;
    real_store(lanes->left, first, left);
    RealBits stops = ~bits_of(real_load(lanes->due, first) - left);
    TAYLOR_UNROLL
    for (int i = 0; i < TAYLOR_BODIES; i++) {
        move(&lanes->body[i], first, &series->body[i], step);
    }
    TAYLOR_UNROLL
    for (int i = 0; i < TAYLOR_BODIES; i++) {
        const RealBits alerts = find_alert(lanes, i, first, &series->body[i]);
        memcpy(lanes->body[i].alerts + first, &alerts, sizeof alerts);
        stops |= alerts;
    }
    return stops;
}

static void keep_series(TaylorLanes *lanes, int vectors, const TaylorStep *steps) {
    for (int v = 0; v < vectors; v++) {
        for (int k = 0; k <= TAYLOR_ORDER; k++) {
            real_store(lanes->body[0].across[k], v * REAL_WIDTH, steps[v].body[0].across[k]);
            real_store(lanes->body[1].across[k], v * REAL_WIDTH, steps[v].body[1].across[k]);
        }
    }
}

int KERNEL(TaylorLanes *lanes, int count, int most) {
    const int vectors = (count + REAL_WIDTH - 1) / REAL_WIDTH;
    TaylorStep steps[LANE_COUNT / REAL_WIDTH];
    for (int taken = 0; taken < most; taken++) {
        if (lanes->with_drag) {
            expand(lanes, vectors, true, steps);
        } else {
            expand(lanes, vectors, false, steps);
        }
        for (int v = 0; v < vectors; v++) {
            real_store(lanes->step, v * REAL_WIDTH, choose_step(lanes, v * REAL_WIDTH, &steps[v]));
        }
        for (int lane = 0; lanes->in_pairs && lane < count; lane += 2) {
            lanes->step[lane + 1] = lanes->step[lane];
        }
        RealBits stops = {0};
        for (int v = 0; v < vectors; v++) {
            stops |= take_step(lanes, v * REAL_WIDTH, &steps[v]);
        }
        if (real_any_sign_bit(stops)) {
            keep_series(lanes, vectors, steps);
            return taken + 1;
        }
    }
    return most;
}
