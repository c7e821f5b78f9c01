// A trebuchet: the upper body is the beam with its counterweight, and the lower the shot in its
// sling.
//
// The sling is taken as a rod and the ground as absent until the release; the first moment at
// which that matters is noted as a fault. A shot that lands stops, and its energy becomes heat.
#pragma once

#include "physics/pendulum.h"

extern const SystemType trebuchet_system;

// The time (s) in which a throw is over: two small swings of the loaded beam.
double trebuchet_throw_time(const Pendulum *pendulum);

// How long (s) to wait for the release before calling it never: twice that.
double trebuchet_longest_wait(const Pendulum *pendulum);

// What is wrong with a loaded trebuchet in this state.
ThrowFault trebuchet_fault(const Pendulum *pendulum, const State *state);

// The shot's flight if it were let go from `state` at time `t` (s).
Flight trebuchet_launch(const Pendulum *pendulum, const State *state, double t);

// Where a flight meets the ground.
Flight trebuchet_landing(const Pendulum *pendulum, Flight flight);

// The greatest height (m above the pivot) that a shot which has left has had by time `t` (s).
double trebuchet_highest(const Pendulum *pendulum, const Shot *shot, double t);

// NaN throughout until the shot has left.
Throw trebuchet_throw(const Shot *shot);

// Whether the shot leaves towards +x and lands ahead of the pivot.
bool trebuchet_is_forward(double launch_angle, double range);
