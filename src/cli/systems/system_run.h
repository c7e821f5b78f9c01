// The run behind a command that is made for one system, such as `ring` or `throw`.
#pragma once

#include "cli/command.h"
#include "sim/run.h"

// Starts the request's pendulum without its twin. Refuses a scene of any other system, and suggests
// the built-in scene that has this system's name.
bool system_run_start(Run *run, const Request *request, System system, Error *error);

// Prints it on standard error, unless it is empty.
void system_run_warn(Text warning);

// Why the step's error leaves the results so far in doubt. Empty if it does not.
Text system_run_doubt(const Run *run);
