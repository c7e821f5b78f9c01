// Start values for a fit. The equations of motion are linear in their ratios, so a robust
// regression finds those, and which way gravity pulls.
#pragma once

#include "recording/fit/excerpts.h"

// Both fill a model whose `rods` and `is_relative` are set. With `shared_zero`, the two angles are
// known to be measured from about the same direction. False if no pendulum suits the excerpts.
bool guess_by_regression(const Excerpts *excerpts, bool shared_zero, Model *model);

// Like rods that hang at the mean angles, for gentle swings that leave the regression undecided.
bool guess_plainly(const Excerpts *excerpts, double pace, Model *model);
