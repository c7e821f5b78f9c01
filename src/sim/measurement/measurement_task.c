#include "sim/measurement/measurement_task.h"

#include "base/os/os.h"
#include "recording/file_kind.h"
#include "recording/simulated/simulated.h"
#include "sim/measurement/measurement_keys.h"

#include <stdlib.h>
#include <string.h>

enum { PREVIEW_BYTES = 1 << 16 };

static bool is_sample(const SceneRecording *keys) {
    return strcmp(keys->file, RECORDING_SAMPLE) == 0;
}

static void drop_fit(MeasurementTask *task) {
    if (task->fit) {
        fit_destroy(task->fit);
    }
    task->fit = NULL;
}

static void drop_frames(MeasurementTask *task) {
    if (task->tracker) {
        tracker_destroy(task->tracker);
    }
    task->tracker = NULL;
    task->applied.count = 0;
    recording_destroy(&task->table);
    task->table = (Recording){0};
}

void measurement_task_destroy(MeasurementTask *task) {
    drop_fit(task);
    drop_frames(task);
    film_close(task->film);
}

// A tracker cannot forget a correction.
static bool withdraws_a_correction(const MeasurementTask *task, const SceneRecording *keys) {
    const Corrections wanted = recording_text_corrections(keys);
    for (int i = 0; i < task->applied.count; i++) {
        if (!recording_text_find(&wanted, task->applied.items[i].frame)) {
            return true;
        }
    }
    return false;
}

static MeasurementStep step_after_opening(const MeasurementTask *task) {
    const bool has_tip = task->keys.tip[0] || is_sample(&task->keys);
    return has_tip && !task->waits_for_marks ? MEASUREMENT_TRACKING : MEASUREMENT_MARKING;
}

void measurement_task_take_keys(MeasurementTask *task, const SceneRecording *keys,
                                bool waits_for_marks) {
    const SceneRecording before = task->keys;
    const bool starts_over = !measurement_keys_measure_alike(&before, keys) || waits_for_marks ||
                             task->step == MEASUREMENT_MARKING ||
                             withdraws_a_correction(task, keys) ||
                             (task->has_failed && task->step < MEASUREMENT_FITTING);
    task->keys = *keys;
    task->waits_for_marks = waits_for_marks;
    if (starts_over) {
        drop_fit(task);
        drop_frames(task);
        task->step = task->has_facts ? step_after_opening(task) : MEASUREMENT_OPENING;
    } else if (task->step >= MEASUREMENT_FITTING &&
               (task->has_failed || !measurement_keys_fit_alike(&before, keys))) {
        drop_fit(task);
        task->step = task->tracker ? MEASUREMENT_TRACKING : MEASUREMENT_FITTING;
    }
    task->has_failed = false;
    task->question = QUESTION_NONE;
}

RecordingOptions measurement_task_options(const MeasurementTask *task) {
    RecordingOptions options = measurement_keys_options(&task->keys);
    if (task->tracker && !task->keys.tip[0]) {
        options.marks = task->sample_marks;
    }
    return options;
}

static void preview_table(MeasurementTask *task) {
    size_t size = 0;
    Error unused;
    char *bytes = os_read(task->keys.file, PREVIEW_BYTES, &size, &unused);
    task->preview = bytes ? table_preview(bytes, size) : (TablePreview){0};
    free(bytes);
}

static bool read_table(MeasurementTask *task) {
    const RecordingOptions options = measurement_task_options(task);
    if (table_read_file(task->keys.file, &options, &task->table, &task->question, &task->problem)) {
        task->step = MEASUREMENT_FITTING;
        return true;
    }
    if (task->question == QUESTION_COLUMNS) {
        preview_table(task);
    }
    return false;
}

// A scene may come from anyone, so nothing is read but a plain file that looks like a recording.
static bool open_file(MeasurementTask *task) {
    const char *path = task->keys.file;
    if (recording_file_is_missing(&task->keys)) {
        return error_input(&task->problem, "%s: %s", path,
                           os_file_stamp(path) ? "it is not a plain file" : "no such file");
    }
    switch (file_kind(path)) {
    case FILE_KIND_FILM:
        task->film = film_open(path, &task->problem);
        return task->film != NULL;
    case FILE_KIND_TABLE:
        return read_table(task);
    case FILE_KIND_SCENE:
        break;
    }
    return error_input(
        &task->problem,
        "%s is neither a film nor a table (allowed: such as .mp4, .mov, .csv, .txt or .trk)",
        path_file_name(path));
}

static bool await_facts(MeasurementTask *task, double timeout) {
    const FilmState state = film_facts(task->film, timeout, &task->facts, &task->problem);
    if (state == FILM_READY) {
        task->has_facts = true;
        task->step = step_after_opening(task);
    } else if (state != FILM_WAITING) {
        film_close(task->film);
        task->film = NULL;
        return false;
    }
    return true;
}

// In the frame that is on show at `start` (s, or NaN).
static Marks marks_of_sample(double start) {
    SimulatedPlan plan = simulated_sample();
    const double frame = floor(fmin(fmax(start, 0), plan.duration) * plan.fps + 1e-6);
    plan.duration = (frame + 1) / plan.fps; // the rest need not be run
    SimulatedFilm *film = simulated_create(&plan);
    const Marks marks = simulated_marks(film, frame / plan.fps);
    simulated_destroy(film);
    return marks;
}

static bool start_tracker(MeasurementTask *task) {
    RecordingOptions options = measurement_keys_options(&task->keys);
    if (!task->keys.tip[0]) {
        task->sample_marks = marks_of_sample(options.start);
        options.marks = task->sample_marks;
    }
    task->tracker = tracker_create(task->film, &options, &task->problem);
    return task->tracker != NULL;
}

static bool is_same_point(Planar a, Planar b) {
    return (a.x == b.x && a.y == b.y) || (isnan(a.x) && isnan(b.x));
}

static bool is_applied(const MeasurementTask *task, const Correction *correction) {
    const Correction *applied = recording_text_find(&task->applied, correction->frame);
    return applied && is_same_point(applied->elbow, correction->elbow) &&
           is_same_point(applied->tip, correction->tip);
}

static bool correct(MeasurementTask *task, const Correction *correction, Error *error) {
    const size_t count = tracker_recording(task->tracker)->count;
    if ((size_t)correction->frame >= count) {
        return error_input(error, "the part used has only %zu frames", count);
    }
    const Marks marks = {{NAN, NAN}, correction->elbow, correction->tip};
    return tracker_correct(task->tracker, (size_t)correction->frame, &marks, error);
}

// The keys go back to what the tracker has for that frame.
static void refuse_correction(MeasurementTask *task, Corrections *wanted, int index) {
    const int frame = wanted->items[index].frame;
    const Correction *earlier = recording_text_find(&task->applied, frame);
    if (earlier) {
        wanted->items[index] = *earlier;
    } else {
        recording_text_remove(wanted, frame);
    }
    recording_text_set_corrections(&task->keys, wanted);
    error_place(&task->refusal, "Frame %d was not corrected", frame + 1);
}

// Whether it can go with the one before, so that the film is not sought again for it. A tip alone
// must wait until its frame's elbow has been tracked anew.
static bool continues_run(const Correction *correction, int last_frame) {
    const bool needs_elbow = isnan(correction->elbow.x) && !isnan(correction->tip.x);
    return correction->frame == last_frame + 1 && !needs_elbow;
}

// Gives the tracker the next one, and those of the frames straight after. False if it has them all.
static bool apply_next_corrections(MeasurementTask *task) {
    Corrections wanted = recording_text_corrections(&task->keys);
    int last_frame = -1; // none yet
    for (int i = 0; i < wanted.count; i++) {
        const Correction *correction = &wanted.items[i];
        if (is_applied(task, correction)) {
            continue;
        }
        if (last_frame >= 0 && !continues_run(correction, last_frame)) {
            break;
        }
        if (!correct(task, correction, &task->refusal)) {
            refuse_correction(task, &wanted, i);
            return true;
        }
        recording_text_remove(&task->applied, correction->frame);
        task->applied.items[task->applied.count++] = *correction;
        last_frame = correction->frame;
    }
    return last_frame >= 0;
}

static bool track(MeasurementTask *task, double timeout) {
    if (!task->tracker) {
        return start_tracker(task);
    }
    const TrackerState state = tracker_work(task->tracker, timeout, &task->problem);
    if (state == TRACKER_DONE && !apply_next_corrections(task)) {
        task->step = MEASUREMENT_FITTING;
    }
    return state != TRACKER_FAILED;
}

const Recording *measurement_task_measured(const MeasurementTask *task) {
    return task->tracker ? tracker_recording(task->tracker) : &task->table;
}

static bool fit(MeasurementTask *task) {
    if (!task->fit) {
        const RecordingOptions options = measurement_task_options(task);
        task->fit = fit_create(measurement_task_measured(task), &options);
        return true;
    }
    const FitState state = fit_work(task->fit, &task->question, &task->problem);
    if (state == FIT_DONE) {
        task->step = MEASUREMENT_FITTED;
    }
    return state != FIT_FAILED;
}

void measurement_task_slice(MeasurementTask *task, double timeout) {
    bool ok = true;
    if (task->step == MEASUREMENT_OPENING) {
        ok = task->film ? await_facts(task, timeout) : open_file(task);
    } else if (task->step == MEASUREMENT_TRACKING) {
        ok = track(task, timeout);
    } else {
        ok = fit(task);
    }
    task->has_failed = !ok;
}

double measurement_task_progress(const MeasurementTask *task) {
    if (task->step == MEASUREMENT_TRACKING && task->tracker) {
        return tracker_progress(task->tracker);
    }
    if (task->step == MEASUREMENT_FITTING && task->fit) {
        return fit_progress(task->fit);
    }
    return task->step == MEASUREMENT_FITTED ? 1 : 0;
}
