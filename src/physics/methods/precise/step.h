// One Taylor step in double-double numbers, of the motion and its shadow at once.
#pragma once

#include "physics/methods/precise/data.h"

// The step from `knot`, as long as 32 digits allow.
void precise_step_from(const PreciseModel *model, const PreciseKnot *knot, PreciseStep *step);

// The knot at a time `t` (s) within that step.
PreciseKnot precise_step_cut(const PreciseModel *model, const PreciseKnot *knot, DoubleDouble t);
