// The run behind a command that is made for one system, such as `ring` or `throw`.
#pragma once

#include "cli/command.h"
#include "sim/run.h"

// Starts the request's pendulum without its twin. Refuses a scene of any other system, and suggests
// the built-in scene that has this system's name.
bool system_run_start(Run *run, const Request *request, System system, Error *error);

// Warns on standard error if the step was too large for the results to be trusted.
void system_run_warn_of_drift(const Run *run);
