// A trebuchet's throw, and what is wrong with it.
#pragma once

#include "base/text.h"
#include "sim/run.h"

// How long (s) to wait for the release before calling it never.
double throw_patience(const Pendulum *pendulum);

// Advances the run of a trebuchet to the step in which the shot leaves, or to `duration` (s).
// False if the motion blew up.
bool throw_advance(Run *run, double duration);

// A sentence for each thing that has gone wrong, or nothing. `waited` (s) is zero until the wait
// for the release is over.
Text throw_warning(const Pendulum *pendulum, const Motion *motion, double waited);
