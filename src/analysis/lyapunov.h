// The Lyapunov spectrum: two exponents for each coordinate.
//
// There is one series for each exponent, largest first. All have points at the same evenly spaced
// times, whose first value is the estimate until then (1/s). The summary of the first series holds
// the judgement so far.
#pragma once

#include "analysis/results.h"
#include "analysis/verdict.h"
#include "physics/tangent.h"

#define LYAPUNOV_DURATION 2000 // s, for `duration = auto`

extern const Instrument lyapunov_instrument;

typedef struct {
    double t; // s, over which it was measured
    int count;
    double exponents[MAX_TANGENT_VECTORS]; // 1/s; NaN before the first point
    double error;                          // 1/s: the standard error of the first; NaN if too early
    double pace;                           // rad/s
    Judgement judgement;
    Verdict verdict; // of that judgement
} LyapunovSpectrum;

// The estimate from all the points so far.
LyapunovSpectrum lyapunov_estimate(const Results *results);
