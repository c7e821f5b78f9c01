// The bifurcation diagram: for each value of a swept quantity, the rate of the first coordinate
// wherever that of the last changes sign, and the largest Lyapunov exponent.
//
// A series is one value, in ascending order. Its points hold that rate (rad/s), and its summary the
// exponent (1/s).
#pragma once

#include "analysis/results.h"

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

// NaN while unknown.
double sweep_exponent(const Results *results, size_t index);
bool sweep_is_chaotic(const Results *results, size_t index);

// The first chaotic value. NaN if there is none, or no regular one before it.
double sweep_onset(const Results *results);
