// The bifurcation diagram: for each value of a swept quantity, the rate of the first coordinate
// wherever that of the last changes sign, and the largest Lyapunov exponent.
//
// A series is one value, in ascending order. Its points hold that rate (rad/s), and its summary the
// exponent (1/s) and what that shows.
#pragma once

#include "analysis/results.h"
#include "analysis/verdict.h"

#define SWEEP_DURATION 200 // s, for `duration = auto`

extern const Instrument sweep_instrument;

typedef struct {
    double from, to; // in the sweep's unit, with `auto` settled
} SweepRange;

SweepRange sweep_range(const Scene *scene);
double sweep_value(const Scene *scene, size_t index);

// The scene with the swept quantity at `value`.
Scene sweep_scene(const Scene *scene, double value);

// The value that the scene itself has; NaN if its angles differ in a sweep of them all.
double sweep_position(const Scene *scene);

// Whether all its values are one motion at different speeds, as when g is swept from rest.
bool sweep_only_rescales_time(const Scene *scene);

// The largest exponent (1/s) and the pace (rad/s) of one value; NaN while unknown.
double sweep_exponent(const Results *results, size_t index);
double sweep_pace(const Results *results, size_t index);

Finding sweep_finding(const Results *results, size_t index);
