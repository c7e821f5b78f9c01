// A spring pendulum's step, and its tangent equations.
//
// Its angle can turn at any rate near the pivot, so no one step suits a whole motion. A step is
// taken whole while the bob's own rate is within the spring's `pace`, and else in pieces that are
// shorter in proportion. The pieces follow from the state alone, so every copy takes the same ones.
#pragma once

#include "physics/tangent.h"

// A SystemType's `rk4`. A step that a million pieces cannot finish leaves NaN.
EnergyFlow spring_step(const Pendulum *pendulum, State *state, double t, double dt);

extern const struct TangentEquations spring_step_tangent;
