// Why a recording cannot be fitted, and what the user can try.
#pragma once

#include "base/error.h"
#include "recording/fit/shooting.h"

// In the order of how far the fit got.
typedef enum {
    REFUSAL_NONE,
    REFUSAL_FEW_FRAMES,
    REFUSAL_NO_ARC,
    REFUSAL_NO_RODS,
    REFUSAL_STRETCHES,
    REFUSAL_STILL,
    REFUSAL_NOISE,
    REFUSAL_NOT_FREE,
    REFUSAL_SHORT,
    REFUSAL_UNDETERMINED
} Refusal;

// Whether the model follows the pieces as that of a free pendulum would.
Refusal refusal_of_motion(const Shooting *shooting);

// Whether it still does when the pieces are joined.
Refusal refusal_of_long_pieces(const Shooting *longer, const Shooting *shorter);

// Whether they also pin the model down.
Refusal refusal_of_uncertainty(const Shooting *shooting);

// Whether one rod, which has no chaos, stays with a model that errs by 10° after `predicts` (s).
Refusal refusal_of_prediction(const Model *model, double predicts);

// Returns false.
bool refusal_explain(Refusal refusal, Error *error);
