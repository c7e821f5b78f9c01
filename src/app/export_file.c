#include "app/export_file.h"

#include "base/memory.h"
#include "base/os/os.h"
#include "base/os/process.h"
#include "export/handout.h"
#include "export/race_table.h"
#include "export/run_table.h"

#include <SDL_thread.h>
#include <stdatomic.h>

enum { ROWS_A_SLICE = 100 };

static const double work_a_frame_s = 0.02;  // where there is no thread
static const double threaded_slice_s = 0.2; // how long Cancel may have to wait for a handout

struct ExportFile {
    Output output;
    Picture *picture; // these two are NULL for a table
    Handout *handout;
    Lesson lesson;   // a copy, for the handout
    History history; // a copy
    RaceTable race;  // in its place, for the comparison with a recording
    int64_t row_count, rows_written;
    RunColumns columns;
    CsvStyle style;

    SDL_Thread *thread;
    atomic_int thousandths_done;
    atomic_bool cancelled, ended;
    bool written; // these two are the thread's until it has ended
    Error error;
};

static void take_rows(ExportFile *job, const Subject *subject) {
    const Experiment *experiment = subject->experiment;
    if (experiment->scene.view == VIEW_RECORDING) {
        job->race = race_table_create(subject->race);
        job->row_count = (int64_t)job->race.row_count;
        return;
    }
    const History *history = &experiment->history;
    job->columns = run_table_columns(&experiment->run, false);
    job->row_count = history_after(history, experiment->shown.moment.t) - history->first;
    job->history = history_copy(history);
}

static bool take_picture(ExportFile *job, Format format, const ExportRequest *request,
                         Subject subject, Error *error) {
    subject.size = request->size;
    subject.theme = request->theme;
    subject.only = request->only;
    subject.clean = request->clean;
    subject.paper = request->paper;
    job->picture = picture_create(format, error);
    job->thousandths_done = 500; // drawing it is about half of the work
    return job->picture && picture_draw(job->picture, &subject, error);
}

// The lesson as it was written, without what has been tried out on the present step.
static bool take_lesson(ExportFile *job, const ExportRequest *request, const Lesson *lesson,
                        Error *error) {
    if (!lesson) {
        return error_input(error, "A worksheet needs a lesson. Open one first.");
    }
    job->lesson = lesson_with_scene(lesson, 0, lesson_scene(lesson, 0));
    const HandoutSpec spec = {.lesson = &job->lesson,
                              .answers = request->handout == HANDOUT_KEY,
                              .paper = request->paper,
                              .theme = request->theme,
                              .slice = os_has_threads() ? threaded_slice_s : work_a_frame_s};
    job->handout = handout_create(&spec, &job->output, error);
    return job->handout != NULL;
}

// Copies or draws all that the thread will need.
static bool take_subject(ExportFile *job, Format format, const ExportRequest *request,
                         const Subject *subject, Error *error) {
    if (request->handout != HANDOUT_NONE) {
        return take_lesson(job, request, subject->lesson, error);
    }
    if (format == FORMAT_CSV) {
        job->style = request->semicolons ? CSV_SEMICOLON : CSV_COMMA;
        take_rows(job, subject);
        return true;
    }
    return take_picture(job, format, request, *subject, error);
}

static void write_race_rows(ExportFile *job, Csv csv) {
    if (job->rows_written == 0) {
        race_table_header(csv, &job->race);
    }
    for (int i = 0; i < ROWS_A_SLICE && job->rows_written < job->row_count; i++) {
        race_table_row(csv, &job->race, (size_t)job->rows_written++);
    }
}

static bool write_rows(ExportFile *job) {
    const Csv csv = {job->output.stream, job->style};
    if (job->race.cells) {
        write_race_rows(job, csv);
        return output_check(&job->output, &job->error);
    }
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

// Sets `done` to the share of all the work. A picture is one slice.
static bool do_slice(ExportFile *job, double *done) {
    if (job->picture) {
        *done = 1;
        return picture_encode(job->picture, &job->output, &job->error);
    }
    if (job->handout) {
        const bool ok = handout_work(job->handout, &job->error);
        *done = handout_progress(job->handout);
        return ok;
    }
    const bool ok = write_rows(job);
    *done = job->row_count > 0 ? (double)job->rows_written / (double)job->row_count : 1;
    return ok;
}

static void write_slice(ExportFile *job) {
    double done = 0;
    const bool wanted = do_slice(job, &done) && !job->cancelled;
    job->thousandths_done = (int)(1000 * done);
    if (wanted && done < 1) {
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
    handout_destroy(job->handout); // which still writes to the output
    lesson_destroy(&job->lesson);
    output_discard(&job->output);
    picture_destroy(job->picture);
    history_destroy(&job->history);
    race_table_destroy(&job->race);
    free(job);
}

ExportFile *export_file_start(const char *path, const ExportRequest *request,
                              const Subject *subject, Error *error) {
    ExportFile *job = memory_zeroed(1, sizeof *job);
    if (!output_open(&job->output, path, error) ||
        !take_subject(job, format_of(path), request, subject, error)) {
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
    return job->thousandths_done / 1000.0;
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

void export_file_stop(ExportFile *job) {
    if (job->handout && !job->ended) {
        export_file_cancel(job);
    }
    SDL_WaitThread(job->thread, NULL);
    job->thread = NULL;
    write_file(job); // what is left, if there was no thread
}

bool export_file_finish(ExportFile *job, Error *error) {
    export_file_stop(job);
    const bool written = job->written;
    *error = job->error;
    destroy(job);
    return written;
}
