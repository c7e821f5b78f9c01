// The fitted motion at every sample at which the pendulum swings freely.
#pragma once

#include "recording/fit/shooting.h"

typedef struct {
    const Samples *samples;
    Model model;
    double span;    // s: a gap of one piece as long as this does not end a swing
    Swing *swings;  // owned, one for each sample; NaN where it is not free. Not wrapped
    size_t cursor;  // the next piece
    size_t filled;  // samples so far
    size_t release; // the first free sample
} Path;

Path path_create(const Shooting *shooting, double span);
void path_destroy(Path *path);

// One slice. True when it has all the pieces.
bool path_work(Path *path, const Shooting *shooting);

bool path_is_free(const Path *path, size_t sample);

// False where the pendulum does not swing freely at time `t` (s).
bool path_swing_at(const Path *path, double t, Swing *swing);
