// A trebuchet: the upper body is the beam with its counterweight, and the lower the shot in its
// sling.
//
// The sling is taken as a rod and the ground as absent until the release; the first moment at
// which that matters is noted as a fault. A shot that lands stops, and its energy becomes heat.
#pragma once

#include "physics/pendulum.h"

extern const SystemType trebuchet_system;

// NaN throughout until the shot has left.
typedef struct {
    double time;         // s
    double speed;        // m/s
    double launch_angle; // rad above the horizontal
    double range;        // m, x at the landing; NaN for a release under the ground
    double efficiency;   // the shot's kinetic energy over the stored energy
} Throw;

// What the counterweight can still give (J) at beam angle `theta1` (rad).
double trebuchet_stored(const Bodies *bodies, double theta1);

// The time (s) in which a throw is over: two small swings of the loaded beam.
double trebuchet_throw_time(const Pendulum *pendulum);

// How long (s) to wait for the release before calling it never.
double trebuchet_longest_wait(const Pendulum *pendulum);

// What is wrong with a loaded trebuchet in this state.
ThrowFault trebuchet_fault(const Pendulum *pendulum, const State *state);

// The shot's flight if it were let go from `state` at time `t` (s).
Flight trebuchet_launch(const Pendulum *pendulum, const State *state, double t);

// Where a flight meets the ground.
Flight trebuchet_landing(const Pendulum *pendulum, Flight flight);

// The greatest height (m above the pivot) that a shot which has left has had by time `t` (s).
double trebuchet_highest(const Pendulum *pendulum, const Shot *shot, double t);

Throw trebuchet_throw(const Pendulum *pendulum, const Shot *shot);
