#include "sim/measurement/measurement.h"

#include "base/memory.h"
#include "base/os/os.h"
#include "base/os/process.h"
#include "sim/measurement/measurement_keys.h"
#include "sim/measurement/measurement_task.h"
#include "sim/workers/worker_pool.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

static const double film_wait_s = 0.02; // and so the longest that a stop has to wait

// The job ends with each step, so that the task is the worker's while `is_running`, and otherwise
// the caller's. The state points only at copies, and at a fit that the task has given up.
struct Measurement {
    WorkerPool *pool;
    Job *job;
    bool is_running, fits, is_cancelled;
    atomic_bool is_stopping;
    atomic_int thousandths_done;
    MeasurementTask task;

    SceneRecording keys;
    MeasurementState state;
    Error refusal;
    Recording measured;
    double *film_times;
    FilmPose *poses;
    Fit *fit;
    bool has_frames; // `measured` is what the task has now
};

static bool work(void *data, int worker) {
    (void)worker;
    Measurement *measurement = data;
    MeasurementTask *task = &measurement->task;
    if (measurement->is_stopping) {
        return false;
    }
    const MeasurementStep step = task->step;
    measurement_task_slice(task, os_has_threads() ? film_wait_s : 0);
    measurement->thousandths_done = (int)(1000 * measurement_task_progress(task));
    return task->step == step && !task->has_failed;
}

// The measurement outlives its job.
static void leave(void *data) {
    (void)data;
}

static void drop_fit(Measurement *measurement) {
    if (measurement->fit) {
        fit_destroy(measurement->fit);
    }
    measurement->fit = NULL;
    measurement->state.fit = NULL;
    measurement->state.results++;
}

static void drop_frames(Measurement *measurement) {
    recording_destroy(&measurement->measured);
    measurement->measured = (Recording){0};
    free(measurement->film_times);
    free(measurement->poses);
    measurement->film_times = NULL;
    measurement->poses = NULL;
    measurement->state.measured = NULL;
    measurement->state.film_times = NULL;
    measurement->state.poses = NULL;
    measurement->state.results++;
}

static FilmPose pose_of(const Tracker *tracker, size_t frame) {
    const Planar origin = tracker_place_in_frame(tracker, frame, (Planar){0, 0});
    const Planar unit = tracker_place_in_frame(tracker, frame, (Planar){1, 0});
    return (FilmPose){origin, {unit.x - origin.x, unit.y - origin.y}};
}

static void copy_frames(Measurement *measurement) {
    const MeasurementTask *task = &measurement->task;
    drop_frames(measurement);
    measurement->measured = recording_copy(measurement_task_measured(task));
    if (task->tracker) {
        measurement->film_times = memory_zeroed(measurement->measured.count, sizeof(double));
        measurement->poses = memory_zeroed(measurement->measured.count, sizeof(FilmPose));
        for (size_t i = 0; i < measurement->measured.count; i++) {
            measurement->film_times[i] = tracker_film_time(task->tracker, i);
            measurement->poses[i] = pose_of(task->tracker, i);
        }
    }
    measurement->state.measured = &measurement->measured;
    measurement->state.film_times = measurement->film_times;
    measurement->state.poses = measurement->poses;
}

static void take_results(Measurement *measurement) {
    MeasurementTask *task = &measurement->task;
    if (task->step >= MEASUREMENT_FITTING && !measurement->has_frames) {
        copy_frames(measurement);
    }
    measurement->has_frames = task->step >= MEASUREMENT_FITTING;
    if (task->has_failed) {
        drop_fit(measurement);
    } else if (task->step == MEASUREMENT_FITTED && task->fit) {
        drop_fit(measurement);
        measurement->fit = task->fit;
        measurement->state.fit = task->fit;
        task->fit = NULL;
    }
    if (task->refusal.kind != ERROR_NONE) {
        measurement->refusal = task->refusal;
        task->refusal.kind = ERROR_NONE;
    }
}

static bool has_work(const Measurement *measurement) {
    const MeasurementStep step = measurement->task.step;
    const bool rests = step == MEASUREMENT_MARKING || step == MEASUREMENT_FITTED ||
                       (step == MEASUREMENT_FITTING && !measurement->fits);
    return !rests && !measurement->task.has_failed;
}

static MeasurementStep shown_step(const Measurement *measurement) {
    const MeasurementTask *task = &measurement->task;
    if (task->has_failed) {
        return task->question == QUESTION_NONE ? MEASUREMENT_REFUSED : MEASUREMENT_ASKING;
    }
    return measurement->is_cancelled && has_work(measurement) ? MEASUREMENT_CANCELLED : task->step;
}

// The scene holds a file's whole path, and the user knows it by its name.
static void drop_folder(char *message, const char *path) {
    const char *rest = message + (path_file_name(path) - path);
    if (strncmp(message, path, strlen(path)) == 0) {
        memmove(message, rest, strlen(rest) + 1);
    }
}

static Error problem_of(const MeasurementTask *task) {
    Error problem = task->has_failed ? task->problem : (Error){ERROR_NONE};
    if (task->has_failed && !recording_file_is_missing(&task->keys)) {
        drop_folder(problem.message, task->keys.file);
        drop_folder(problem.window_message, task->keys.file);
    }
    return problem;
}

// Shows what the task has come to, and hands it to the worker if it has further to go.
static void carry_on(Measurement *measurement) {
    const MeasurementTask *task = &measurement->task;
    MeasurementState *state = &measurement->state;
    take_results(measurement);
    measurement->keys = task->keys;
    state->step = shown_step(measurement);
    state->stopped_in = task->step;
    state->progress = measurement_task_progress(task);
    state->is_film = task->has_facts;
    state->facts = task->facts;
    state->options = measurement_task_options(task);
    state->question = task->has_failed ? task->question : QUESTION_NONE;
    state->problem = problem_of(task);
    state->preview = task->preview;
    state->corrections = task->keys.corrections.count;

    measurement->is_running = has_work(measurement) && !measurement->is_cancelled;
    if (measurement->is_running) {
        measurement->thousandths_done = (int)(1000 * state->progress);
        measurement->is_stopping = false;
        worker_pool_start(measurement->pool, measurement->job);
    }
}

static void stop(Measurement *measurement) {
    measurement->is_stopping = true;
    while (measurement->is_running) {
        measurement->is_running =
            !worker_pool_wait(measurement->pool, measurement->job, film_wait_s);
    }
}

static void take_keys(Measurement *measurement, const SceneRecording *keys, bool waits_for_marks) {
    stop(measurement);
    take_results(measurement);
    if (waits_for_marks || !measurement_keys_read_alike(&measurement->keys, keys)) {
        drop_fit(measurement);
    }
    if (waits_for_marks || !measurement_keys_measure_alike(&measurement->keys, keys)) {
        drop_frames(measurement);
    }
    measurement_task_take_keys(&measurement->task, keys, waits_for_marks);
    measurement->is_cancelled = false;
    carry_on(measurement);
}

Measurement *measurement_create(const SceneRecording *keys, bool fits) {
    Measurement *measurement = memory_zeroed(1, sizeof *measurement);
    measurement->fits = fits;
    measurement->pool = worker_pool_create(1, false);
    measurement->job = worker_pool_add(measurement->pool, (JobSpec){work, leave, measurement});
    measurement->state.name = text_format("%s", path_file_name(keys->file));
    take_keys(measurement, keys, false);
    return measurement;
}

void measurement_destroy(Measurement *measurement) {
    if (measurement) {
        stop(measurement);
        worker_pool_drop(measurement->pool, measurement->job);
        worker_pool_destroy(measurement->pool);
        measurement_task_destroy(&measurement->task);
        drop_fit(measurement);
        drop_frames(measurement);
        free(measurement);
    }
}

bool measurement_update(Measurement *measurement, double timeout) {
    if (!measurement->is_running) {
        return false;
    }
    if (worker_pool_wait(measurement->pool, measurement->job, timeout)) {
        carry_on(measurement);
    } else {
        measurement->state.progress = measurement->thousandths_done / 1000.0;
    }
    return measurement->is_running;
}

const MeasurementState *measurement_state(const Measurement *measurement) {
    return &measurement->state;
}

const SceneRecording *measurement_keys(const Measurement *measurement) {
    return &measurement->keys;
}

void measurement_ask(Measurement *measurement, const SceneRecording *keys) {
    take_keys(measurement, keys, false);
}

void measurement_mark_again(Measurement *measurement, const SceneRecording *keys) {
    take_keys(measurement, keys, measurement->state.is_film);
}

void measurement_cancel(Measurement *measurement) {
    stop(measurement);
    measurement->is_cancelled = true;
    carry_on(measurement);
}

bool measurement_report_stop(const Measurement *measurement, Error *error) {
    const MeasurementState *state = &measurement->state;
    if (state->step == MEASUREMENT_MARKING) {
        return error_input(
            error,
            "%s is a film, so it needs its marks: --pivot X:Y --elbow X:Y --tip X:Y, "
            "or --tip alone for a single pendulum",
            state->name.s);
    }
    if (state->step == MEASUREMENT_CANCELLED) {
        return error_failed(error, "%s: the work was cancelled", state->name.s);
    }
    *error = state->problem;
    return state->stopped_in != MEASUREMENT_OPENING && error_place(error, "%s", state->name.s);
}

bool measurement_take_refusal(Measurement *measurement, Error *error) {
    if (measurement->refusal.kind == ERROR_NONE) {
        return false;
    }
    *error = measurement->refusal;
    measurement->refusal.kind = ERROR_NONE;
    return true;
}
