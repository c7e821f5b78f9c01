// The work of a measurement, in slices: open, read or track, and fit. One thread has it at a time.
#pragma once

#include "recording/tracker/tracker.h"
#include "scene/recording_text.h"
#include "sim/measurement/measurement_state.h"

// A zeroed one is ready for measurement_task_take_keys.
typedef struct {
    SceneRecording keys;
    MeasurementStep step; // up to MEASUREMENT_FITTED
    bool waits_for_marks;
    bool has_failed; // in that step
    RecordingQuestion question;
    Error problem;
    TablePreview preview;
    Error refusal; // of a correction, which has left the keys

    Film *film; // NULL for a table
    bool has_facts;
    FilmFacts facts;
    Marks sample_marks; // the built-in film's own, for when none are given
    Tracker *tracker;
    Corrections applied; // to the tracker
    Recording table;
    Fit *fit;
} MeasurementTask;

void measurement_task_destroy(MeasurementTask *task);

// Goes back to the first step that these keys change, or else to the one that has failed.
void measurement_task_take_keys(MeasurementTask *task, const SceneRecording *keys,
                                bool waits_for_marks);

// Waits up to `timeout` (s) for a film. There must be work: no failure, and no step of rest.
void measurement_task_slice(MeasurementTask *task, double timeout);

double measurement_task_progress(const MeasurementTask *task);
RecordingOptions measurement_task_options(const MeasurementTask *task);

// From MEASUREMENT_FITTING on.
const Recording *measurement_task_measured(const MeasurementTask *task);
