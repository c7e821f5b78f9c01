// The actions that have the shown recording measured or fitted anew: marks, trims, answers and
// corrections.
#pragma once

#include "app/app.h"

// False if the action is of another kind.
bool recording_trial_apply(App *app, const Race *race, const Action *action);

// Where the part used begins, on the timeline of a race that has no fit; s.
double recording_trial_start(const Race *race);
