// The small-angle equations ẋ = S x, solved in closed form: x(t) = exp(S t) x(0).
//
// Without friction or gyro that is the sum of the two normal modes. No step size changes it.
#pragma once

#include "physics/motion.h"

// For steps of `dt` (s), about the hanging position nearest to `start`.
Propagator linear_propagator(const Model *model, State start, double dt);

void linear_step(const Pendulum *pendulum, Motion *motion, double t);
