// Simulated films as a camera would store them, tracked and held against their truth.
#pragma once

#include "recording/simulated/simulated.h"
#include "recording/tracker/tracker.h"
#include "support/subprocess.h"

typedef struct {
    Sandbox sandbox;
    SimulatedPlan plan;
    SimulatedFilm *simulated;
    RecordingOptions options; // with clicks that miss by up to two pixels each way
    Film *film;
    Tracker *tracker;
    Error error;
} Filmed;

// simulated_random, small and short.
SimulatedPlan filmed_plan(uint64_t seed, SimulatedAppearance look);

// Compresses it with H.264, after ffmpeg's `filter`.
Filmed filmed_create(const SimulatedPlan *plan, const char *filter);
void filmed_destroy(Filmed *filmed);

// Starts afresh with the options. False if that is refused or fails.
bool filmed_track(Filmed *filmed);

// Works until the tracker stops. False if it has failed.
bool filmed_finish(Filmed *filmed);

// Fails the test unless it can be tracked.
const Recording *filmed_recording(Filmed *filmed);

// The larger error of a frame's angles against the truth at time `t` (s), in degrees; NaN if lost.
double filmed_miss(const Filmed *filmed, const RecordedFrame *frame, double t);

// The share of all frames that are within 2° of the truth at their own time.
double filmed_share_right(const Filmed *filmed);
