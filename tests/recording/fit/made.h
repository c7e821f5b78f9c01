// Recordings of known pendulums, with the faults of real ones, and fits of them.
#pragma once

#include "recording/fit/fit.h"

#include <stdint.h>

// Two unlike bodies in chaos, the same in gentle swings, and one body alone.
#define MADE_BODIES "l1=0.2\nl2=0.17\nm1=0.3\nm2=0.2\nc1=0.11\nc2=0.09\ni1=0.0012\ni2=0.0006\n"
#define MADE_CHAOTIC MADE_BODIES "theta1=120\ntheta2=100\nfriction1=2e-4\nfriction2=5e-5\n"
#define MADE_GENTLE MADE_BODIES "theta1=12\ntheta2=-5\nfriction1=2e-4\n"
#define MADE_SINGLE "system=simple\nl1=0.8\ntheta1=30\nfriction1=0.03\n"

// What is left at zero is absent, but for the first three.
typedef struct {
    Scene scene;
    double fps, duration; // frames a second, and s of free swinging
    uint64_t seed;
    double noise;    // rad, or lengths of the upper rod
    double memory;   // s for which the noise stays much the same
    double lost;     // share of the frames
    double wrong;    // likewise, with a point anywhere
    double jitter;   // of the times, in frames
    double lifted;   // s in which a hand raises it from hanging,
    double held;     // and then holds it still
    double caught;   // s in which a hand brings it to rest at the end
    bool has_joints; // 400 units to the metre from the pivot, with y up
} Making;

// Adds a take to `recording`. Angles are in radians, but it does not say so.
void made_add(Recording *recording, const Making *making);
Recording made_recording(const Making *making);

double made_normal(uint64_t *seed);

typedef struct {
    Fit *fit; // NULL if it failed
    FitResult result;
    RecordingQuestion question;
    Error error;
    int slices;
} Fitted;

// `options` may be NULL.
Fitted made_fit(const Recording *recording, const RecordingOptions *options);
