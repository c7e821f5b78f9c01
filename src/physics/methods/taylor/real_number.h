// `Real` as the `Number` of the recurrences, with every loop unrolled.
#pragma once

#include "physics/real.h"

#define TAYLOR_UNROLL _Pragma("GCC unroll 32")

typedef Real Number;

REAL_INLINE Number number_of(double value) {
    return real_all(value);
}

REAL_INLINE Number number_add(Number a, Number b) {
    return a + b;
}

REAL_INLINE Number number_subtract(Number a, Number b) {
    return a - b;
}

REAL_INLINE Number number_multiply(Number a, Number b) {
    return a * b;
}

REAL_INLINE Number number_divide(Number a, Number b) {
    return a / b;
}

REAL_INLINE Number number_times(Number a, int whole) {
    return a * (double)whole;
}

REAL_INLINE Number number_over(Number a, int whole) {
    return a * (1.0 / whole);
}
