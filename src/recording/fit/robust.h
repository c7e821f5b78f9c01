// Statistics that wrong points do not spoil, and small least-squares problems.
#pragma once

#include <stdbool.h>

enum { NORMAL_SIZE = 18 };

// The standard deviation of normal errors, over their median size.
#define SIGMA_PER_MEDIAN 1.4826

// The equations `matrix` x = `right` of a least-squares problem. The matrix is symmetric.
typedef struct {
    double matrix[NORMAL_SIZE][NORMAL_SIZE];
    double right[NORMAL_SIZE];
} Normal;

// Reorders the values, none of which is NaN. NaN if there are none.
double robust_quantile(double *values, int count, double fraction);
double robust_median(double *values, int count);

// Cauchy's weight for a residual, which is 95% efficient for normal errors of that `sigma`.
double robust_weight(double residual, double sigma);
// The loss that goes with it: (residual / sigma)² for a small one.
double robust_loss(double residual, double sigma);

// Adds the wish that `row` · x = `value`.
void normal_add(Normal *normal, int size, const double *row, double value, double weight);
void normal_add_all(Normal *normal, const Normal *other, double factor);

// An unknown that no row mentions comes out as 0. False if the others are not determined.
bool normal_solve(const Normal *normal, int size, const double *right, double *x);
