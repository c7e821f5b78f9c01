// What `ring` and `throw` share.
#pragma once

#include "cli/command.h"
#include "sim/run.h"

// Refuses a scene of any other system. The built-in scene that suits has the system's name.
bool course_check_system(const Request *request, System system, Error *error);

// The run of the scene's first pendulum alone.
Run course_run(const Request *request);

// Warns on standard error if the step was too large for the results to be trusted.
void course_warn_of_drift(const Run *run);
