// Where a polynomial changes sign between 0 and 1.
#pragma once

enum { ROOTS_MAX_DEGREE = 16, ROOTS_MOST = 4 };

typedef struct {
    int degree;
    double coefficients[ROOTS_MAX_DEGREE + 1]; // the constant first
} Polynomial;

typedef struct {
    int count;
    double places[ROOTS_MOST]; // rising
} Roots;

double polynomial_value(const Polynomial *p, double x);
double polynomial_slope(const Polynomial *p, double x);

// The first changes of sign after `from`. The sign at 1 is taken from `end`, so that a root at the
// joint of two polynomials is found once. Two roots within 1e-4 of each other may both be missed.
Roots polynomial_roots(const Polynomial *p, double from, double end);
