// Double-double arithmetic (Dekker 1971) over `Real`, without fused multiply-adds.
//
// A sum or a product leaves its `high` as plain doubles would give it, and gathers the error in
// `low`. So a long sum waits for one addition a term, not seven. number_tidy evens the parts out.
#pragma once

#include "physics/methods/precise/data.h"
#include "physics/real.h"

#ifdef REAL_LANES
typedef struct {
    Real high, low;
} Number;
#else
typedef DoubleDouble Number;
#endif

REAL_INLINE Number number_of(double value) {
    return (Number){real_all(value), real_all(0)};
}

// Without any error (Knuth).
REAL_INLINE Number number_sum(Real a, Real b) {
    const Real sum = a + b;
    const Real of_b = sum - a;
    return (Number){sum, (a - (sum - of_b)) + (b - of_b)};
}

// The leading 26 bits (Veltkamp).
REAL_INLINE Real number_top(Real a) {
    const Real scaled = a * (0x1p27 + 1);
    return scaled - (scaled - a);
}

// Without any error, since the products of halves are exact.
REAL_INLINE Number number_product(Real a, Real b) {
    const Real a_top = number_top(a);
    const Real b_top = number_top(b);
    const Real a_rest = a - a_top;
    const Real b_rest = b - b_top;
    const Real product = a * b;
    return (Number){product, (((a_top * b_top - product) + a_top * b_rest) + a_rest * b_top) +
                                 a_rest * b_rest};
}

// The same value, with `high` the double nearest to it.
REAL_INLINE Number number_tidy(Number a) {
    return number_sum(a.high, a.low);
}

REAL_INLINE Number number_negative(Number a) {
    return (Number){-a.high, -a.low};
}

REAL_INLINE Number number_add(Number a, Number b) {
    const Number sum = number_sum(a.high, b.high);
    return (Number){sum.high, a.low + (b.low + sum.low)};
}

REAL_INLINE Number number_subtract(Number a, Number b) {
    return number_add(a, number_negative(b));
}

REAL_INLINE Number number_multiply(Number a, Number b) {
    const Number product = number_product(a.high, b.high);
    return (Number){product.high, product.low + (a.high * b.low + a.low * (b.high + b.low))};
}

// This and the two below give tidy results.
REAL_INLINE Number number_divide(Number a, Number b) {
    const Real divisor = b.high + b.low;
    const Number first = {(a.high + a.low) / divisor, real_all(0)};
    const Number rest = number_subtract(a, number_multiply(b, first));
    return number_sum(first.high, (rest.high + rest.low) / divisor);
}

REAL_INLINE Number number_times(Number a, int factor) {
    return number_tidy(number_multiply(a, number_of(factor)));
}

REAL_INLINE Number number_over(Number a, int divisor) {
    return number_divide(a, number_of(divisor));
}
