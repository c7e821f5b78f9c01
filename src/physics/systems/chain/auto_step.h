// The step that a chain takes with `dt = auto`.
#pragma once

#include "physics/pendulum.h"

double chain_auto_step(const Pendulum *pendulum, const State *state);
