// The inverse of real_sincos, by exactly rounded operations alone.
#pragma once

#include "base/util.h"
#include "physics/real.h"

// The angle within ±π (rad) of a direction, whose length need not be 1. Good to about 4e-16.
static inline double real_angle(double sine, double cosine) {
    // A rational guess within 0.005 rad, and then the series of the arctangent of what is left.
    const double product = sine * cosine;
    double guess;
    if (fabs(sine) > fabs(cosine)) {
        guess = copysign(PI / 2, sine) - product / (sine * sine + 0.28 * cosine * cosine);
    } else {
        guess = product / (cosine * cosine + 0.28 * sine * sine) +
                (cosine < 0 ? copysign(PI, sine) : 0);
    }
    const SinCos near = real_sincos(guess);
    const double left =
        (sine * near.cosine - cosine * near.sine) / (cosine * near.cosine + sine * near.sine);
    const double square = left * left;
    return guess + (left + left * square * (square * 0.2 - 1.0 / 3));
}
