// The work of a study, in slices: open, read or track, and fit. One thread has it at a time.
#pragma once

#include "recording/tracker/tracker.h"
#include "scene/recording_text.h"
#include "sim/study/study_state.h"

// A zeroed one is ready for study_task_take_keys.
typedef struct {
    SceneRecording keys;
    StudyStep step; // up to STUDY_FITTED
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
} StudyTask;

void study_task_destroy(StudyTask *task);

// Goes back to the first step that these keys change, or else to the one that has failed.
void study_task_take_keys(StudyTask *task, const SceneRecording *keys, bool waits_for_marks);

// Waits up to `timeout` (s) for a film. There must be work: no failure, and no step of rest.
void study_task_slice(StudyTask *task, double timeout);

double study_task_progress(const StudyTask *task);
RecordingOptions study_task_options(const StudyTask *task);

// From STUDY_FITTING on.
const Recording *study_task_measured(const StudyTask *task);
