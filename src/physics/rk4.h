// The classical Runge–Kutta method for one pendulum. `half-step` is this with half the step.
#pragma once

#include "physics/motion.h"

// One step of any length `dt` (s). Returns the heat made, J.
double rk4_advance(const Model *model, State *state, double dt);

void rk4_step(const Pendulum *pendulum, Motion *motion, double t);
