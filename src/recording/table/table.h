// Reads measured motion from a table, or from a project of the program Tracker.
#pragma once

#include "base/error.h"
#include "recording/recording.h"
#include "recording/table/table_limits.h"

// Fills an empty `recording` from the bytes of the file `name`, which messages quote. Heeds the
// options' start, end, fps and columns. A failure sets `question` if an option would settle it.
//
// It gives either joints or angles. The pivot is NaN throughout unless it was measured. Angles are
// as the table has them, and so may be wrapped.
bool table_read(const char *name, const char *bytes, size_t size, const RecordingOptions *options,
                Recording *recording, RecordingQuestion *question, Error *error);

// The same from a file, which is not even read if it is too large.
bool table_read_file(const char *path, const RecordingOptions *options, Recording *recording,
                     RecordingQuestion *question, Error *error);

enum { PREVIEW_ROWS = 4, PREVIEW_COLUMNS = 12, PREVIEW_CELL_SIZE = 32 };

// The start of a table, for a question about its columns.
typedef struct {
    int columns;                                    // of the table; may exceed PREVIEW_COLUMNS
    char names[PREVIEW_COLUMNS][PREVIEW_CELL_SIZE]; // empty without a header
    int rows;
    double values[PREVIEW_ROWS][PREVIEW_COLUMNS]; // NaN where there is no number
} TablePreview;

// No columns if it cannot be read.
TablePreview table_preview(const char *bytes, size_t size);
