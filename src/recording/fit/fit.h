// Fits the equations of one rod or two to a recording, with no start values from the user.
#pragma once

#include "base/error.h"
#include "physics/state.h"
#include "recording/recording.h"
#include "scene/scene.h"

typedef struct {
    double value, error; // one standard error
} Estimate;

// Only what angles can determine. A to E are the coefficients of TwoLinkModel.
typedef struct {
    int rods;
    Down down;                    // as given or found; unknown where only angles were measured
    LowerAngle lower;             // likewise; unknown where joints were
    AngleUnit angle_unit;         // likewise
    Planar pivot;                 // in the source's axes; NaN without joints
    double rod_lengths[MAX_RODS]; // in the source's unit; NaN without joints
    double tilt;                  // rad, of true down against the source's

    double released_at; // s: until then a hand held it
    double residual;    // rad, the median within the fitted pieces
    double predicts;    // s, the median time to a 10° error on motion that the fit has not seen
    Estimate l1;        // m
    double l2;          // m
    bool l2_is_guess;
    Estimate b_over_a, c_over_a, d_over_a, e_over_a; // for two rods; the last two in 1/s²
    Estimate period, damping;                        // for one: s at small angles, and 1/s
    Scene scene;                                     // released at `released_at`
} FitResult;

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
