// How far a drive can pump a pendulum up, for its automatic step to allow for.
#pragma once

#include "physics/pendulum.h"

// A generous estimate of the energy above the lowest (J) that a pendulum reaches within a minute,
// from `state`. Its drive must act.
double drive_reach_energy(const Pendulum *pendulum, const State *state);
