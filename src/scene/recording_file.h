// The file that a scene's `recording` names. In memory its path is absolute, and in a scene file it
// is relative to that file.
#pragma once

#include "scene/lesson.h"

// The name of the built-in simulated film, in place of a file's.
#define RECORDING_SAMPLE "sample"

// Makes `keys` name the file. Refuses a path that the key cannot hold.
bool recording_file_set(SceneRecording *keys, const char *name, Error *error);

// For a lesson that was read from the file `origin`, or is built in if that is NULL. A recording
// that is missing adds to its warning.
bool recording_file_resolve(Lesson *lesson, const char *origin, const Overrides *overrides,
                            Error *error);

// Whether `keys` name a file that is not there.
bool recording_file_is_missing(const SceneRecording *keys);

// The scene as it stands in the file `path`.
Scene recording_file_relative(const Scene *scene, const char *path);
