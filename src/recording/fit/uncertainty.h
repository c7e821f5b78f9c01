// The uncertainty of a fitted model.
#pragma once

#include "recording/fit/shooting.h"

// The standard error of Σ `weights`[i] × unknown i, where a ratio stands as its logarithm.
// Infinite if the pieces do not determine it.
double uncertainty_of_sum(const Shooting *shooting, const double *weights);
double uncertainty_of(const Shooting *shooting, Unknown unknown);

// As a share of model_upper_length.
double uncertainty_of_upper_length(const Shooting *shooting);
