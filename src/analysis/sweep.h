// The bifurcation diagram: for each value of a swept quantity, the rate of the first coordinate
// wherever that of the last changes sign, and the largest Lyapunov exponent.
//
// A series is one value, in ascending order. Its points hold that rate (rad/s), and its summary the
// exponent (1/s) and what that shows. With a drive, the points are those of analysis/cascade.h.
#pragma once

#include "analysis/results.h"
#include "analysis/sweep_range.h"
#include "analysis/verdict.h"

#define SWEEP_DURATION 200 // s, for `duration = auto`

extern const Instrument sweep_instrument;

// What is zero at each point: the last rate, or the angle of a pendulum that has nothing else.
Variable sweep_watched(Coordinates coordinates);

// The largest exponent (1/s) and the pace (rad/s) of one value; NaN while unknown.
double sweep_exponent(const Results *results, size_t index);
double sweep_pace(const Results *results, size_t index);

Finding sweep_finding(const Results *results, size_t index);
