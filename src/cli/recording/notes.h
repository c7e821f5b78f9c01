// What `track` and `fit` have assumed or left out, said on standard error.
#pragma once

#include "sim/measurement/measurement_state.h"

// If the true rate was taken from the file.
void notes_on_film(const MeasurementState *state);

// It must have a fit.
void notes_on_fit(const MeasurementState *state);
