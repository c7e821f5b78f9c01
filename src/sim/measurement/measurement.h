// Takes a recording from its file to a fit, on a worker thread where there are threads.
//
// Call everything here from one thread.
#pragma once

#include "sim/measurement/measurement_state.h"

typedef struct Measurement Measurement;

// Begins at once. Without `fits` it rests at MEASUREMENT_FITTING, as soon as the frames are
// measured.
Measurement *measurement_create(const SceneRecording *keys, bool fits);
void measurement_destroy(Measurement *measurement);

// Collects results, after waiting up to `timeout` (s) for them; without threads it works for that
// long. True while there is work left.
bool measurement_update(Measurement *measurement, double timeout);

const MeasurementState *measurement_state(const Measurement *measurement);
const SceneRecording *measurement_keys(const Measurement *measurement);

// Takes other keys for the same file, and does again only the work that they affect.
void measurement_ask(Measurement *measurement, const SceneRecording *keys);

// The same for a film, but it drops what has been measured and waits at MEASUREMENT_MARKING.
void measurement_mark_again(Measurement *measurement, const SceneRecording *keys);

// measurement_ask with the same keys carries on from there.
void measurement_cancel(Measurement *measurement);

// Why a measurement at rest has no fit, as a command says it. Returns false.
bool measurement_report_stop(const Measurement *measurement, Error *error);

// True once after the tracker has refused a correction, which the keys then no longer have.
bool measurement_take_refusal(Measurement *measurement, Error *error);
