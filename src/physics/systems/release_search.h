// Finds the release angle that gives a trebuchet its longest throw.
#pragma once

#include "physics/pendulum.h"

// The release (rad) that throws farthest from `start`. NaN if θ2 − θ1 never falls within ±π.
double release_search_best(const Pendulum *pendulum, const State *start);
