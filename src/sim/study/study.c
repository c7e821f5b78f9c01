#include "sim/study/study.h"

#include "base/memory.h"
#include "base/os/os.h"
#include "base/os/process.h"
#include "sim/study/study_keys.h"
#include "sim/study/study_task.h"
#include "sim/workers/worker_pool.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

static const double film_wait_s = 0.02; // and so the longest that a stop has to wait

// The job ends with each step, so that the task is the worker's while `is_running`, and otherwise
// the caller's. The state points only at copies, and at a fit that the task has given up.
struct Study {
    WorkerPool *pool;
    Job *job;
    bool is_running, fits, is_cancelled;
    atomic_bool is_stopping;
    atomic_int thousandths_done;
    StudyTask task;

    SceneRecording keys;
    StudyState state;
    Error refusal;
    Recording measured;
    double *film_times;
    FilmPose *poses;
    Fit *fit;
    bool has_frames; // `measured` is what the task has now
};

static bool work(void *data, int worker) {
    (void)worker;
    Study *study = data;
    StudyTask *task = &study->task;
    if (study->is_stopping) {
        return false;
    }
    const StudyStep step = task->step;
    study_task_slice(task, os_has_threads() ? film_wait_s : 0);
    study->thousandths_done = (int)(1000 * study_task_progress(task));
    return task->step == step && !task->has_failed;
}

// The study outlives its job.
static void leave(void *data) {
    (void)data;
}

static void drop_fit(Study *study) {
    if (study->fit) {
        fit_destroy(study->fit);
    }
    study->fit = NULL;
    study->state.fit = NULL;
    study->state.results++;
}

static void drop_frames(Study *study) {
    recording_destroy(&study->measured);
    study->measured = (Recording){0};
    free(study->film_times);
    free(study->poses);
    study->film_times = NULL;
    study->poses = NULL;
    study->state.measured = NULL;
    study->state.film_times = NULL;
    study->state.poses = NULL;
    study->state.results++;
}

static FilmPose pose_of(const Tracker *tracker, size_t frame) {
    const Planar origin = tracker_place_in_frame(tracker, frame, (Planar){0, 0});
    const Planar unit = tracker_place_in_frame(tracker, frame, (Planar){1, 0});
    return (FilmPose){origin, {unit.x - origin.x, unit.y - origin.y}};
}

static void copy_frames(Study *study) {
    const StudyTask *task = &study->task;
    drop_frames(study);
    study->measured = recording_copy(study_task_measured(task));
    if (task->tracker) {
        study->film_times = memory_zeroed(study->measured.count, sizeof(double));
        study->poses = memory_zeroed(study->measured.count, sizeof(FilmPose));
        for (size_t i = 0; i < study->measured.count; i++) {
            study->film_times[i] = tracker_film_time(task->tracker, i);
            study->poses[i] = pose_of(task->tracker, i);
        }
    }
    study->state.measured = &study->measured;
    study->state.film_times = study->film_times;
    study->state.poses = study->poses;
}

static void take_results(Study *study) {
    StudyTask *task = &study->task;
    if (task->step >= STUDY_FITTING && !study->has_frames) {
        copy_frames(study);
    }
    study->has_frames = task->step >= STUDY_FITTING;
    if (task->has_failed) {
        drop_fit(study);
    } else if (task->step == STUDY_FITTED && task->fit) {
        drop_fit(study);
        study->fit = task->fit;
        study->state.fit = task->fit;
        task->fit = NULL;
    }
    if (task->refusal.kind != ERROR_NONE) {
        study->refusal = task->refusal;
        task->refusal.kind = ERROR_NONE;
    }
}

static bool has_work(const Study *study) {
    const StudyStep step = study->task.step;
    const bool rests =
        step == STUDY_MARKING || step == STUDY_FITTED || (step == STUDY_FITTING && !study->fits);
    return !rests && !study->task.has_failed;
}

static StudyStep shown_step(const Study *study) {
    const StudyTask *task = &study->task;
    if (task->has_failed) {
        return task->question == QUESTION_NONE ? STUDY_REFUSED : STUDY_ASKING;
    }
    return study->is_cancelled && has_work(study) ? STUDY_CANCELLED : task->step;
}

// The scene holds a file's whole path, and the user knows it by its name.
static void drop_folder(char *message, const char *path) {
    const char *rest = message + (path_file_name(path) - path);
    if (strncmp(message, path, strlen(path)) == 0) {
        memmove(message, rest, strlen(rest) + 1);
    }
}

static Error problem_of(const StudyTask *task) {
    Error problem = task->has_failed ? task->problem : (Error){ERROR_NONE};
    if (task->has_failed && !recording_file_is_missing(&task->keys)) {
        drop_folder(problem.message, task->keys.file);
        drop_folder(problem.window_message, task->keys.file);
    }
    return problem;
}

// Shows what the task has come to, and hands it to the worker if it has further to go.
static void carry_on(Study *study) {
    const StudyTask *task = &study->task;
    StudyState *state = &study->state;
    take_results(study);
    study->keys = task->keys;
    state->step = shown_step(study);
    state->stopped_in = task->step;
    state->progress = study_task_progress(task);
    state->is_film = task->has_facts;
    state->facts = task->facts;
    state->options = study_task_options(task);
    state->question = task->has_failed ? task->question : QUESTION_NONE;
    state->problem = problem_of(task);
    state->preview = task->preview;
    state->corrections = recording_text_corrections(&task->keys).count;

    study->is_running = has_work(study) && !study->is_cancelled;
    if (study->is_running) {
        study->thousandths_done = (int)(1000 * state->progress);
        study->is_stopping = false;
        worker_pool_start(study->pool, study->job);
    }
}

static void stop(Study *study) {
    study->is_stopping = true;
    while (study->is_running) {
        study->is_running = !worker_pool_wait(study->pool, study->job, film_wait_s);
    }
}

static void take_keys(Study *study, const SceneRecording *keys, bool waits_for_marks) {
    stop(study);
    take_results(study);
    if (waits_for_marks || !study_keys_read_alike(&study->keys, keys)) {
        drop_fit(study);
    }
    if (waits_for_marks || !study_keys_measure_alike(&study->keys, keys)) {
        drop_frames(study);
    }
    study_task_take_keys(&study->task, keys, waits_for_marks);
    study->is_cancelled = false;
    carry_on(study);
}

Study *study_create(const SceneRecording *keys, bool fits) {
    Study *study = memory_zeroed(1, sizeof *study);
    study->fits = fits;
    study->pool = worker_pool_create(1, false);
    study->job = worker_pool_add(study->pool, (JobSpec){work, leave, study});
    study->state.name = text_format("%s", path_file_name(keys->file));
    take_keys(study, keys, false);
    return study;
}

void study_destroy(Study *study) {
    if (study) {
        stop(study);
        worker_pool_drop(study->pool, study->job);
        worker_pool_destroy(study->pool);
        study_task_destroy(&study->task);
        drop_fit(study);
        drop_frames(study);
        free(study);
    }
}

bool study_update(Study *study, double timeout) {
    if (!study->is_running) {
        return false;
    }
    if (worker_pool_wait(study->pool, study->job, timeout)) {
        carry_on(study);
    } else {
        study->state.progress = study->thousandths_done / 1000.0;
    }
    return study->is_running;
}

const StudyState *study_state(const Study *study) {
    return &study->state;
}

const SceneRecording *study_keys(const Study *study) {
    return &study->keys;
}

void study_ask(Study *study, const SceneRecording *keys) {
    take_keys(study, keys, false);
}

void study_mark_again(Study *study, const SceneRecording *keys) {
    take_keys(study, keys, study->state.is_film);
}

void study_cancel(Study *study) {
    stop(study);
    study->is_cancelled = true;
    carry_on(study);
}

bool study_report_stop(const Study *study, Error *error) {
    const StudyState *state = &study->state;
    if (state->step == STUDY_MARKING) {
        return error_input(
            error,
            "%s is a film, so it needs its marks: --pivot X:Y --elbow X:Y --tip X:Y, "
            "or --tip alone for a single pendulum",
            state->name.s);
    }
    if (state->step == STUDY_CANCELLED) {
        return error_failed(error, "%s: the work was cancelled", state->name.s);
    }
    *error = state->problem;
    return state->stopped_in != STUDY_OPENING && error_place(error, "%s", state->name.s);
}

bool study_take_refusal(Study *study, Error *error) {
    if (study->refusal.kind == ERROR_NONE) {
        return false;
    }
    *error = study->refusal;
    study->refusal.kind = ERROR_NONE;
    return true;
}
