// The classical Runge–Kutta method (Kutta 1901), for any system. `half-step` is this with half the
// step.
#pragma once

#include "physics/pendulum.h"

// One step of any length `dt` from time `t`, both in s. It knows nothing of events.
EnergyFlow rk4_advance(const Pendulum *pendulum, State *state, double t, double dt);

// The same for other equations than the system's.
typedef void RatesFunction(const Pendulum *pendulum, const State *state, double t, Rates *rates);
EnergyFlow rk4_advance_by(RatesFunction *rates, const Pendulum *pendulum, State *state, double t,
                          double dt);

void rk4_step(const Pendulum *pendulum, Motion *motion, double t);
