// The close neighbour that runs beside a lane's pendulum, and is pulled back to its distance in
// every round (Benettin et al. 1976). A gap is the neighbour's state less the pendulum's.
#pragma once

#include "analysis/lane.h"

enum { NEIGHBOUR_ROUND_STEPS = 256 };

// Starts the lane's growth and its record, and returns the first gap.
State neighbour_start(Lane *lane);

// Adds the growth of `gap` at time `t` (s) to the lane's, and shrinks it to the first distance.
void neighbour_pull_back(Lane *lane, double t, State *gap);
