// A church bell: body 1 is the bell, and body 2 a clapper that is confined within it.
#pragma once

#include "physics/motion.h"

// rad/s. A slower touch is no strike and does not bounce, which ends an endless run of bounces.
#define BELL_REST_SPEED 0.05

// Touches and partings in one step. After so many, the clapper rests for what is left of it.
enum { BELL_STEP_EVENTS = 64 };

void bell_begin(const Pendulum *pendulum, Motion *motion, double t);
void bell_step(const Pendulum *pendulum, Motion *motion, double t);
Readings bell_read(const Pendulum *pendulum, const Motion *motion, double t);

// bell_step, which also lists the step's strikes and returns their number.
int bell_step_listing(const Pendulum *pendulum, Motion *motion, double t,
                      Strike strikes[BELL_STEP_EVENTS]);

// `state` with the clapper inside the bell; a curve between samples cuts the corner of a strike.
State bell_confined(const Bell *bell, State state);

// The hinge distance l1 (m) at which bell and clapper swing as one, for the same centres and
// inertias. NaN if there is none.
double bell_silent_hinge(const Bodies *bodies);
