// The small-angle equations of two hinged bodies, ẋ = S x, solved in closed form:
// x(t) = exp(S t) x(0).
//
// Without friction or gyro that is the sum of the two normal modes. No step size changes it.
// A shaken pivot leaves no closed form, so under a drive RK4 steps the same equations.
#pragma once

#include "physics/pendulum.h"

// Sets the propagator for the pendulum's step, about the hanging position nearest to `start`.
void linear_prepare(Pendulum *pendulum, const State *start);

void linear_step(const Pendulum *pendulum, Motion *motion, double t);

// By the small-angle equations, rad/s².
void linear_accelerations(const Pendulum *pendulum, const State *state, double t,
                          double *accelerations);
