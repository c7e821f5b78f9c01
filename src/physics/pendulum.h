// Moves and measures any pendulum, through the tables of systems and methods.
#pragma once

#include "physics/motion.h"

// Readies `motion`, whose state is set, for a start or for changed values at time `t` (s).
void pendulum_begin(const Pendulum *pendulum, Motion *motion, double t);

// Takes one step of `pendulum->dt` from time `t` (s).
void pendulum_step(const Pendulum *pendulum, Motion *motion, double t);

Energy pendulum_energy(const Pendulum *pendulum, const Motion *motion);

// The state may be one interpolated between steps, with `t` (s) to match.
Readings pendulum_read(const Pendulum *pendulum, const Motion *motion, double t);

// "RK4", "Euler".
const char *pendulum_method_name(Method method);

// Whether a drift of energy means that the step is too large, and not that the method is crude.
bool pendulum_keeps_energy(const Pendulum *pendulum);
