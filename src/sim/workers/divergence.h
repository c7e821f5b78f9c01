// The separation of a pendulum and its twin, whether the twin is shown or not. Its one series
// holds the separations that analysis/growth_fit.h names, at evenly spaced times.
#pragma once

#include "analysis/plan.h"

#define DIVERGENCE_DURATION 60 // s, for `duration = auto`

extern const Instrument divergence_instrument;

// The scene whose twin starts 1e-8 rad further in θ2, or in its only angle, and is otherwise the
// same.
Scene divergence_standard(const Scene *scene);
