// Takes a recording from its file to a fit, on a worker thread where there are threads.
//
// Call everything here from one thread.
#pragma once

#include "sim/study/study_state.h"

typedef struct Study Study;

// Begins at once. Without `fits` it rests at STUDY_FITTING, as soon as the frames are measured.
Study *study_create(const SceneRecording *keys, bool fits);
void study_destroy(Study *study);

// Collects results, after waiting up to `timeout` (s) for them; without threads it works for that
// long. True while there is work left.
bool study_update(Study *study, double timeout);

const StudyState *study_state(const Study *study);
const SceneRecording *study_keys(const Study *study);

// Takes other keys for the same file, and does again only the work that they affect.
void study_ask(Study *study, const SceneRecording *keys);

// The same for a film, but it drops what has been measured and waits at STUDY_MARKING.
void study_mark_again(Study *study, const SceneRecording *keys);

// study_ask with the same keys carries on from there.
void study_cancel(Study *study);

// Why a study at rest has no fit, as a command says it. Returns false.
bool study_report_stop(const Study *study, Error *error);

// True once after the tracker has refused a correction, which the keys then no longer have.
bool study_take_refusal(Study *study, Error *error);
