// A least-squares line through the logarithm of a separation: the short-time estimate of the
// largest Lyapunov exponent.
#pragma once

#include "analysis/data_series.h"

// The values of each point. Both are separations, with rates in different units.
typedef enum {
    SEPARATION_PLAIN,  // rates in rad/s: the one that is shown and fitted
    SEPARATION_SCALED, // rates as if the pendulum moved at GROWTH_FIT_PACE
} SeparationKind;

// rad/s, about the pace of the default pendulum. The limits on a separation are made for it.
#define GROWTH_FIT_PACE 5

// Past this separation two pendulums no longer count as close.
#define GROWTH_FIT_SATURATION 0.1

// Below this R², the curve is too far from a line for its slope to mean much.
#define GROWTH_FIT_POOR 0.75

// The numbers are NaN where there is no line.
typedef struct {
    double from, to;  // s
    double slope;     // 1/s
    double intercept; // ln(separation) at t = 0
    double r_squared;
    double doubling;    // s; NaN unless the slope is positive
    const char *reason; // why there is no line; else NULL
} GrowthFit;

// Over the points from one time to another (s).
GrowthFit growth_fit_between(const DataSeries *series, double from, double to);

// Over the part that grows exponentially, if there is one. The scaled separation decides that.
GrowthFit growth_fit_automatic(const DataSeries *series);
