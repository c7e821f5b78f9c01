#include "app/recorder.h"

bool recorder_open(Recorder *recorder, const char *path, CsvStyle style, Error *error) {
    *recorder = (Recorder){.path = path, .style = style};
    if (!path) {
        return true;
    }
    return output_open(&recorder->output, path, error);
}

// Gives the rows so far the one column that can appear in mid-swing.
static bool add_work_column(Recorder *recorder, Error *error) {
    Output wider;
    fflush(recorder->output.stream);
    if (!output_check(&recorder->output, error) || !output_open(&wider, recorder->path, error)) {
        return false;
    }
    if (!run_table_copy_with_work(recorder->output.stream, (Csv){wider.stream, recorder->style})) {
        output_discard(&wider);
        return error_failed(error, "cannot write %s: its earlier rows cannot be read back",
                            recorder->path);
    }
    output_discard(&recorder->output);
    recorder->output = wider;
    return true;
}

// Columns are never taken away from a table that has rows.
static bool update_columns(Recorder *recorder, const Run *run, Error *error) {
    const RunColumns needed = run_table_columns(run, false);
    const bool has_rows = recorder->written > 0;
    if (has_rows && needed.count <= recorder->columns.count) {
        return true;
    }
    if (has_rows && !add_work_column(recorder, error)) {
        return false;
    }
    recorder->columns = needed;
    return true;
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
    if (!update_columns(recorder, &experiment->run, error)) {
        return false;
    }
    const Csv csv = {recorder->output.stream, recorder->style};
    for (; recorder->written < end; recorder->written++) {
        if (recorder->written == 0) {
            run_table_header(csv, &recorder->columns);
        }
        const Sample sample = history_sample(&experiment->history, recorder->written);
        run_table_row(csv, &recorder->columns, &sample);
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
