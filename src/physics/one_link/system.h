// The parts of a SystemType that move one hinged body.
#pragma once

#include "physics/tangent.h"

void one_link_system_rates(const Pendulum *pendulum, const State *state, double t, Rates *rates);
EnergyFlow one_link_system_rk4(const Pendulum *pendulum, State *state, double t, double dt);

// For a pendulum whose drive acts: a bound on how fast (1/s) anything in its motion changes.
double one_link_system_driven_rate(const Pendulum *pendulum, const State *state);

extern const struct TangentEquations one_link_tangent;
