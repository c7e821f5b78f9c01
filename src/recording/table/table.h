// Reads measured motion from a table, or from a project of the program Tracker.
#pragma once

#include "base/error.h"
#include "recording/recording.h"

// Fills an empty `recording` from the bytes of the file `name`, which messages quote. Heeds the
// options' start, end, fps and columns. A failure sets `question` if an option would settle it.
bool table_read(const char *name, const char *bytes, size_t size, const RecordingOptions *options,
                Recording *recording, RecordingQuestion *question, Error *error);
