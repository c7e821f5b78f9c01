#include "physics/methods/taylor/roots.h"

#include <math.h>
#include <stdbool.h>

#define NARROWEST 1e-4

enum { MOST_ROUNDS = 50 };

typedef struct {
    double x, value;
} CurvePoint;

double polynomial_value(const Polynomial *p, double x) {
    double value = 0;
    for (int k = p->degree; k >= 0; k--) {
        value = value * x + p->coefficients[k];
    }
    return value;
}

double polynomial_slope(const Polynomial *p, double x) {
    double slope = 0;
    for (int k = p->degree; k >= 1; k--) {
        slope = slope * x + k * p->coefficients[k];
    }
    return slope;
}

// A bound on the size of its second derivative.
static double largest_bend(const Polynomial *p) {
    double bend = 0;
    for (int k = 2; k <= p->degree; k++) {
        bend += k * (k - 1) * fabs(p->coefficients[k]);
    }
    return bend;
}

// Newton's method, kept between the two by halving.
static double root_between(const Polynomial *p, CurvePoint low, CurvePoint high) {
    double x = low.x + (high.x - low.x) * (low.value / (low.value - high.value));
    for (int round = 0; round < MOST_ROUNDS; round++) {
        const double value = polynomial_value(p, x);
        const double better = x - value / polynomial_slope(p, x);
        if (fabs(better - x) < 1e-8) {
            return fmin(fmax(better, low.x), high.x);
        }
        if ((value < 0) == (low.value < 0)) {
            low.x = x;
        } else {
            high.x = x;
        }
        x = better > low.x && better < high.x ? better : 0.5 * (low.x + high.x);
    }
    return x;
}

// Walks on in spans that are short enough for the bend to hide no pair of roots.
Roots polynomial_roots(const Polynomial *p, double from, double end) {
    const double bend = largest_bend(p);
    const CurvePoint last = {1, end == 0 ? 0 : copysign(polynomial_value(p, 1), end)};
    CurvePoint low = {from, from == 0 ? p->coefficients[0] : polynomial_value(p, from)};
    double width = 1;
    Roots roots = {0};
    while (low.x < 1 && roots.count < ROOTS_MOST) {
        const double x = low.x + width;
        const CurvePoint high = x < 1 ? (CurvePoint){x, polynomial_value(p, x)} : last;
        width = high.x - low.x;
        const double bow = bend * width * width;
        const bool changes =
            low.value != 0 && (high.value == 0 || (low.value < 0) != (high.value < 0));
        const bool stays_clear =
            !changes && fabs(low.value) > bow / 8 && fabs(high.value) > bow / 8;
        const bool may_turn = fabs(high.value - low.value) < bow / 2;
        if (may_turn && !stays_clear && width > NARROWEST) {
            width /= 2;
            continue;
        }
        if (changes) {
            roots.places[roots.count++] = root_between(p, low, high);
        }
        low = high;
        width *= 2;
    }
    return roots;
}
