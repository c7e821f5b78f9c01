// The Lyapunov spectrum. Its one trace holds the four exponents so far (1/s), largest first, at
// evenly spaced times.
#pragma once

#include "analysis/results.h"
#include "analysis/tangent.h"
#include "analysis/verdict.h"

#define LYAPUNOV_DURATION 2000 // s, for `duration = auto`

extern const Instrument lyapunov_instrument;

typedef struct {
    double t;                       // s, over which it was measured
    double exponents[TANGENT_SIZE]; // 1/s; NaN before the first mark
    double error;                   // 1/s: the standard error of the first; NaN if too early
    Verdict verdict;
} LyapunovSpectrum;

// The estimate from all the marks so far.
LyapunovSpectrum lyapunov_estimate(const Results *results);
