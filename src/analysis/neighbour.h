// The close neighbour that runs beside a lane's pendulum, and is pulled back to its distance in
// every round (Benettin et al. 1976). A gap is the neighbour's state less the pendulum's.
#pragma once

#include "analysis/lane.h"

enum { NEIGHBOUR_ROUND_STEPS = 256 };

// Starts the lane's growth and its record, and returns the first gap.
State neighbour_start(Lane *lane);

// Shrinks `gap` to the first distance, and returns by what factor that had grown; 1 if it is lost.
double neighbour_pull_back(const Lane *lane, State *gap);

// Records the lane's `growth` at time `t` (s), where the neighbour lies in the direction of `gap`.
void neighbour_record(Lane *lane, double t, const State *gap);
