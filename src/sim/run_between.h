// A run at a time that lies between its steps, to the accuracy of its method.
#pragma once

#include "sim/run.h"

// The last tick that is not later than `t` (s), but for rounding.
int64_t run_between_tick_before(const Run *run, double t);

// The run must stand at that tick, and is not changed: copies of A and B take a shorter step to
// `t`. `origin` is its moment at the start, or at the last change in mid-swing.
Moment run_between_moment(const Run *run, const Moment *origin, double t);
