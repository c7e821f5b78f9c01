// The film or table that `track` or `fit` is given.
#pragma once

#include "cli/command.h"

// The keys for the request's file and options. Refuses options that do not suit its kind.
bool input_recording_keys(const Request *request, SceneRecording *keys, Error *error);
