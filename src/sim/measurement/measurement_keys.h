// Between a scene's recording keys and what the readers, the tracker and the fit take.
#pragma once

#include "base/error.h"
#include "recording/recording.h"
#include "scene/scene.h"

// The keys for the file `name` with these options.
bool measurement_keys_create(SceneRecording *keys, const char *name,
                             const RecordingOptions *options, Error *error);

// Keeps the file, the corrections and the release.
void measurement_keys_set_options(SceneRecording *keys, const RecordingOptions *options);

RecordingOptions measurement_keys_options(const SceneRecording *keys);

// Each asks more than the one before: whether the two give the same frames before any correction,
// whether they differ in corrections at most, and whether they give the same fit.
bool measurement_keys_measure_alike(const SceneRecording *a, const SceneRecording *b);
bool measurement_keys_read_alike(const SceneRecording *a, const SceneRecording *b);
bool measurement_keys_fit_alike(const SceneRecording *a, const SceneRecording *b);

// Takes the answer as the question's option does. An empty one withdraws it.
bool measurement_keys_answer(SceneRecording *keys, RecordingQuestion question, const char *answer,
                             Error *error);
