// Finds the release angle that gives a trebuchet its longest throw.
#pragma once

#include "physics/pendulum.h"

// The release (rad) that throws farthest from `start`. NaN if none within ±π throws forward.
double release_search_best(const Pendulum *pendulum, const State *start);
