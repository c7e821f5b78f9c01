// What the user should check about a fit that went well: some mistakes in a recording give the
// motion of another pendulum, which fits just as well.
#pragma once

#include "recording/fit/path.h"
#include "recording/fit/result.h"

// Adds to the result's cautions. `recording` is as it was measured.
void cautions_find(const Recording *recording, const RecordingOptions *options, const Path *path,
                   FitResult *result);
