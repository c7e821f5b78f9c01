// What a finished shooting means for the user: the figures, the scene and the settled frames.
#pragma once

#include "base/error.h"
#include "recording/fit/path.h"
#include "recording/fit/result.h"

// Sets all but the conventions of angles and what is predicted. False if the options contradict
// the motion, or no scene can hold it.
bool outcome_describe(const Shooting *shooting, const Path *path, const RecordingOptions *options,
                      FitResult *result, RecordingQuestion *question, Error *error);

State outcome_state(const FitResult *result, const Swing *swing);

// Turns frames `first` to before `end` from how they were measured into the program's own angles.
// `last` has the latest angles so far, or zeros.
void outcome_settle(const FitResult *result, const Path *path, Recording *recording, size_t first,
                    size_t end, double *last);
