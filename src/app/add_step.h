// Adds the present scene to a lesson file of the user's, as its last step.
#pragma once

#include "app/app.h"

// The name under which the open lesson is offered; empty if none is open.
Text add_step_offered_name(const App *app);

// The action's name stands for the open file if that has it, and else for one in the user's folder.
// A new file starts as a copy of the open lesson if the name is the offered one, and else empty.
void add_step(App *app, const Action *action);
