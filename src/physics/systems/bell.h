// A church bell: the upper body is the bell, and the lower a clapper that is confined within it.
#pragma once

#include "physics/pendulum.h"

extern const SystemType bell_system;

// rad/s. A slower touch is no strike and does not bounce, which ends an endless run of bounces.
#define BELL_REST_SPEED 0.05

// Touches and partings in one step. After so many, the clapper rests for what is left of it.
enum { BELL_STEP_EVENTS = 64 };

// Takes one step from time `t` (s), lists its strikes and returns their number.
int bell_step_listing(const Pendulum *pendulum, Motion *motion, double t,
                      Strike strikes[BELL_STEP_EVENTS]);

// `state` with the clapper inside the bell; a curve between samples cuts the corner of a strike.
State bell_confined(const Pendulum *pendulum, const State *state);

// About how far (rad) from hanging `energy` (J) can lift the bell.
double bell_widest_swing(const Pendulum *pendulum, double energy);

// The hinge distance l1 (m) at which bell and clapper swing as one, for the same centres and
// inertias. NaN if there is none.
double bell_silent_hinge(const Bodies *bodies);
