// Fits the equations of one rod or two to a recording, with no start values from the user.
#pragma once

#include "base/error.h"
#include "physics/state.h"
#include "recording/fit/result.h"

typedef struct Fit Fit;

typedef enum { FIT_WORKING, FIT_DONE, FIT_FAILED } FitState;

// Copies the recording, which is as it was measured. Heeds the options' down, lower, angle_unit
// and g.
Fit *fit_create(const Recording *measured, const RecordingOptions *options);
void fit_destroy(Fit *fit);

// One slice. A failure sets `question` if an option would settle it.
FitState fit_work(Fit *fit, RecordingQuestion *question, Error *error);

double fit_progress(const Fit *fit); // 0 to 1

// The rest are for a fit that is done.
const FitResult *fit_result(const Fit *fit);

// In the program's own angles, about the fitted pivot and with the tilt taken out.
const Recording *fit_recording(const Fit *fit);

// The best estimate of the real pendulum's state at time `t` (s). False where nothing was fitted.
bool fit_state_at(const Fit *fit, double t, State *state);

// Where the joints of a pendulum at `state` lie in the source's axes. It must have had joints.
void fit_place_joints(const FitResult *result, const State *state, Planar *joints);
