#include "app/recorder.h"

#include "export/run_table.h"

bool recorder_open(Recorder *recorder, const char *path, CsvStyle style, Error *error) {
    *recorder = (Recorder){.path = path, .style = style};
    if (!path) {
        return true;
    }
    return output_open(&recorder->output, path, error);
}

// Writes the samples before the index `end`. After a restart, the file begins again.
static bool write_until(Recorder *recorder, const Experiment *experiment, int64_t end,
                        Error *error) {
    if (!recorder->path) {
        return true;
    }
    if (recorder->starts != experiment->starts && recorder->written > 0) {
        output_discard(&recorder->output);
        if (!recorder_open(recorder, recorder->path, recorder->style, error)) {
            return false;
        }
    }
    recorder->starts = experiment->starts;
    const RunColumns columns = run_table_columns(&experiment->run, false);
    const Csv csv = {recorder->output.stream, recorder->style};
    for (; recorder->written < end; recorder->written++) {
        if (recorder->written == 0) {
            run_table_header(csv, &columns);
        }
        const Sample sample = history_sample(&experiment->history, recorder->written);
        run_table_row(csv, &columns, &sample);
    }
    return output_check(&recorder->output, error);
}

bool recorder_follow(Recorder *recorder, const Experiment *experiment, Error *error) {
    return write_until(recorder, experiment, experiment->history.first, error);
}

bool recorder_finish(Recorder *recorder, const Experiment *experiment, Error *error) {
    if (!recorder->path) {
        return true;
    }
    const int64_t end = history_after(&experiment->history, experiment->run.now.t);
    if (!write_until(recorder, experiment, end, error)) {
        return false;
    }
    return output_commit(&recorder->output, 1, error);
}
