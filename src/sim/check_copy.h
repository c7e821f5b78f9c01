// Which hidden copy checks a pendulum.
#pragma once

#include "physics/pendulum.h"

// Whether the precise motion can check this one, from `state` on. Only its values decide that.
bool check_copy_can_be_precise(const Pendulum *pendulum, const State *state);

// RK4 at half its step.
Pendulum check_copy_halved(const Pendulum *pendulum, const State *state);

// The precise motion, read every `tick` (s); or a second one, if it is precise itself.
Pendulum check_copy_precise(const Pendulum *pendulum, const State *state, double tick);
