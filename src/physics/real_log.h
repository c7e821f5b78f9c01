// The natural logarithm by exactly rounded operations alone. The library's last bit varies.
#pragma once

#include <math.h>

// For a finite `x` above 0. Good to a few units in the last place.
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
