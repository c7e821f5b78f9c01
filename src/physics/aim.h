// Finds a trebuchet's longest throw.
#pragma once

#include "physics/motion.h"

// The time (s) in which a throw is over: two small swings of the loaded beam.
double aim_span(const Pendulum *pendulum);

// The release (rad) that throws farthest from `start`. NaN if θ2 − θ1 never falls within ±π.
double aim_best_release(const Pendulum *pendulum, State start);
