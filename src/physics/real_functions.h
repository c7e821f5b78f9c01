// Elementary functions by exactly rounded operations alone. The library's last bit varies between
// systems, and chaos would magnify that.
#pragma once

#include "base/util.h"
#include "physics/real.h"

// For sides whose squares neither overflow nor vanish.
static inline double real_hypot(double x, double y) {
    return sqrt(x * x + y * y);
}

// The angle within ±π (rad) of a direction, whose length need not be 1. Good to about 4e-16.
static inline double real_angle(double sine, double cosine) {
    if (sine == 0 && cosine == 0) {
        return 0;
    }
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

static inline double real_asin(double sine) {
    return real_angle(sine, sqrt((1 - sine) * (1 + sine)));
}

// The natural logarithm of a finite `x` above 0. Good to a few units in the last place.
static inline double real_log(double x) {
    int twos;
    double rest = frexp(x, &twos);
    if (rest < 0.7) {
        rest *= 2;
        twos--;
    }
    // log rest = 2 artanh s
    const double s = (rest - 1) / (rest + 1);
    double sum = 0;
    for (int odd = 21; odd >= 1; odd -= 2) {
        sum = sum * (s * s) + 2.0 / odd;
    }
    return twos * 0.6931471805599453 + s * sum;
}

// Good to a few units in the last place, up to |x| = 700.
static inline double real_exp(double x) {
    if (isnan(x)) {
        return x;
    }
    // The first part of ln 2 has 32 bits, so its product is exact.
    const double bounded = clamp(x, -800, 800);
    const double twos = nearbyint(bounded * 1.4426950408889634);
    const double rest = (bounded - twos * 0x1.62e42feep-1) - twos * 0x1.a39ef35793c76p-33;
    double sum = 1;
    for (int k = 14; k >= 1; k--) {
        sum = 1 + sum * rest / k;
    }
    return ldexp(sum, (int)twos);
}
