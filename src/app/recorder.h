// --record: the table of what was shown since the last restart.
//
// A sample is written only when it leaves the history, since until then a rewind may withdraw it.
#pragma once

#include "base/output.h"
#include "export/run_table.h"
#include "sim/experiment.h"

// A zeroed Recorder records nothing.
typedef struct {
    const char *path;
    CsvStyle style;
    Output output;
    RunColumns columns;
    uint64_t starts; // of the run being written
    int64_t written; // samples
} Recorder;

// With a NULL path it records nothing.
bool recorder_open(Recorder *recorder, const char *path, CsvStyle style, Error *error);

// Once a frame.
bool recorder_follow(Recorder *recorder, const Experiment *experiment, Error *error);

// Writes the rest, up to the run's time, and replaces the file.
bool recorder_finish(Recorder *recorder, const Experiment *experiment, Error *error);
