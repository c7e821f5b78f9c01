// Angles and their rates at any time, without a model.
#pragma once

#include "recording/fit/samples.h"

// From a polynomial through the samples nearest to time `t` (s), as they were measured. `noise` is
// their scatter about it, rad. False where there are too few.
bool smooth_at(const Samples *samples, double t, Swing *swing, double *noise);

// The same swing with both angles absolute and from hanging, as `model` has it.
Swing smooth_settled(const Model *model, Swing measured);
