// The precise method: Taylor steps in double-double numbers, for one or two undriven bodies.
//
// It takes steps of its own length, and reads the state at each `dt` from their series.
#pragma once

#include "physics/pendulum.h"

// The shortest `dt = auto` (s) of a pendulum that it can move in real time, and of one for which it
// can serve as the check copy at any speed of play. Both bound how quick the motion can become.
#define PRECISE_SHORTEST_AUTO_STEP (1e-3 / 128)
#define PRECISE_SHORTEST_CHECKED_STEP (1e-3 / 8)

// Whether it follows this pendulum's equations.
bool precise_applies(const Pendulum *pendulum);

// As in MethodRow.
void precise_begin(const Pendulum *pendulum, Motion *motion);
void precise_advance(const Pendulum *pendulum, Motion *motion, double t);
void precise_end(const Pendulum *pendulum, Motion *motion);

// Whether the motion's own rounding may have moved it by 1° by now. Ask after a step.
bool precise_is_lost(const Motion *motion);
