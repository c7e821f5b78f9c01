#include "app/export_file.h"

#include "base/memory.h"
#include "base/os/os.h"
#include "base/os/process.h"
#include "export/run_table.h"

#include <SDL_thread.h>
#include <stdatomic.h>

enum { ROWS_A_SLICE = 100 };

static const double work_a_frame_s = 0.02; // where there is no thread

struct ExportFile {
    Output output;
    Picture *picture; // NULL for a table
    History history;  // a copy
    int64_t row_count;
    RunColumns columns;
    CsvStyle style;

    SDL_Thread *thread;
    _Atomic int64_t rows_written;
    atomic_bool cancelled, ended;
    bool written; // these two are the thread's until it has ended
    Error error;
};

static void take_rows(ExportFile *job, const Experiment *experiment) {
    const History *history = &experiment->history;
    job->columns = run_table_columns(&experiment->run, false);
    job->row_count = history_after(history, experiment->shown.moment.t) - history->first;
    job->history = history_copy(history);
}

static bool take_picture(ExportFile *job, Format format, const Subject *subject, Error *error) {
    job->picture = picture_create(format, error);
    return job->picture && picture_draw(job->picture, subject, error);
}

// Copies or draws all that the thread will need.
static bool take_subject(ExportFile *job, Format format, const Subject *subject, Error *error) {
    if (format == FORMAT_CSV) {
        take_rows(job, subject->experiment);
        return true;
    }
    return take_picture(job, format, subject, error);
}

static bool write_rows(ExportFile *job) {
    const Csv csv = {job->output.stream, job->style};
    if (job->rows_written == 0) {
        run_table_header(csv, &job->columns);
    }
    for (int i = 0; i < ROWS_A_SLICE && job->rows_written < job->row_count; i++) {
        const Sample sample = history_sample(&job->history, job->history.first + job->rows_written);
        run_table_row(csv, &job->columns, &sample);
        job->rows_written++;
    }
    return output_check(&job->output, &job->error);
}

// A picture is one slice.
static void write_slice(ExportFile *job) {
    const bool ok =
        job->picture ? picture_encode(job->picture, &job->output, &job->error) : write_rows(job);
    const bool wanted = ok && !job->cancelled;
    if (wanted && job->rows_written < job->row_count) {
        return;
    }
    job->written = wanted && output_commit(&job->output, 1, &job->error);
    job->ended = true;
}

static int write_file(void *context) {
    ExportFile *job = context;
    while (!job->ended) {
        write_slice(job);
    }
    return 0;
}

static void destroy(ExportFile *job) {
    output_discard(&job->output);
    picture_destroy(job->picture);
    history_destroy(&job->history);
    free(job);
}

ExportFile *export_file_start(const char *path, const Subject *subject, CsvStyle style,
                              Error *error) {
    ExportFile *job = memory_zeroed(1, sizeof *job);
    job->style = style;
    if (!output_open(&job->output, path, error) ||
        !take_subject(job, format_of(path), subject, error)) {
        destroy(job);
        return NULL;
    }
    if (!os_has_threads()) {
        return job;
    }
    job->thread = SDL_CreateThread(write_file, "export", job);
    if (!job->thread) {
        error_failed(error, "cannot start the export: %s", SDL_GetError());
        destroy(job);
        return NULL;
    }
    return job;
}

double export_file_progress(const ExportFile *job) {
    // A picture has been drawn, which is about half of its work.
    return job->picture ? 0.5 : clamp((double)job->rows_written / (double)job->row_count, 0, 1);
}

bool export_file_has_ended(ExportFile *job) {
    const double deadline = os_clock() + work_a_frame_s;
    while (!job->thread && !job->ended && os_clock() < deadline) {
        write_slice(job);
    }
    return job->ended;
}

void export_file_cancel(ExportFile *job) {
    job->cancelled = true;
}

void export_file_wait(ExportFile *job) {
    SDL_WaitThread(job->thread, NULL);
    job->thread = NULL;
    write_file(job); // what is left, if there was no thread
}

bool export_file_finish(ExportFile *job, Error *error) {
    export_file_wait(job);
    const bool written = job->written;
    *error = job->error;
    destroy(job);
    return written;
}
