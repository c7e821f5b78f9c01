#include "app/recordings.h"

#include "sim/measurement/measurement_keys.h"

#include <string.h>

void recordings_destroy(Recordings *recordings) {
    comparison_destroy(recordings->shown);
    comparison_destroy(recordings->opening);
    comparison_destroy(recordings->aside);
}

const Race *recordings_race(const Recordings *recordings) {
    return recordings->shown ? comparison_race(recordings->shown) : NULL;
}

static bool is_of_file(Comparison *comparison, const SceneRecording *keys) {
    return comparison &&
           strcmp(measurement_keys(comparison_measurement(comparison))->file, keys->file) == 0;
}

static void show(Recordings *recordings, Comparison *next) {
    Comparison *before = recordings->shown;
    const bool is_worth_keeping = before && recordings->trial != TRIAL_FILE &&
                                  measurement_state(comparison_measurement(before))->fit;
    if (next == recordings->aside) {
        recordings->aside = NULL;
    }
    comparison_destroy(is_worth_keeping ? recordings->aside : before);
    if (is_worth_keeping) {
        recordings->aside = before;
    }
    recordings->shown = next;
    recordings->clock = (RaceClock){0};
    recordings->told_of_picture = false;
}

static void return_to_scene(Recordings *recordings) {
    const SceneRecording *keys = &recordings->followed;
    if (recordings->trial == TRIAL_FILE || !is_of_file(recordings->shown, keys)) {
        Comparison *next = is_of_file(recordings->aside, keys) ? recordings->aside : NULL;
        show(recordings, next || !keys->file[0] ? next : comparison_create(keys));
    }
    recordings->trial = TRIAL_NONE;
    if (recordings->shown) {
        Measurement *measurement = comparison_measurement(recordings->shown);
        const MeasurementStep step = measurement_state(measurement)->step;
        if (!measurement_keys_fit_alike(measurement_keys(measurement), keys) ||
            step == MEASUREMENT_MARKING || step == MEASUREMENT_CANCELLED) {
            measurement_ask(measurement, keys);
        }
    }
}

void recordings_follow_scene(Recordings *recordings, const SceneRecording *keys) {
    const bool is_first = !recordings->followed.file[0];
    if (is_first ? keys->file[0] != '\0'
                 : !measurement_keys_fit_alike(&recordings->followed, keys)) {
        recordings->followed = *keys;
        return_to_scene(recordings);
    }
}

void recordings_end_trial(Recordings *recordings) {
    comparison_destroy(recordings->opening);
    recordings->opening = NULL;
    if (recordings->trial != TRIAL_NONE) {
        return_to_scene(recordings);
    }
}

bool recordings_open(Recordings *recordings, const char *name, Error *error) {
    const RecordingOptions none = recording_options_none();
    SceneRecording keys;
    if (!measurement_keys_create(&keys, name, &none, error)) {
        return false;
    }
    comparison_destroy(recordings->opening);
    recordings->opening = comparison_create(&keys);
    recordings->due = 0;
    return true;
}

void recordings_try_opened(Recordings *recordings, ViewKind view_before) {
    if (recordings->trial != TRIAL_FILE) {
        recordings->view_before = view_before;
    }
    show(recordings, recordings->opening);
    recordings->opening = NULL;
    recordings->trial = TRIAL_FILE;
}

bool recordings_are_trying(const Recordings *recordings) {
    return recordings->trial != TRIAL_NONE && measurement_state_is_working(measurement_state(
                                                  comparison_measurement(recordings->shown)));
}

bool recordings_are_raced_by(const Recordings *recordings, const Scene *scene) {
    if (!recordings->shown || recordings->trial == TRIAL_FILE) {
        return false;
    }
    const Measurement *measurement = comparison_measurement(recordings->shown);
    return measurement_state(measurement)->fit && scene->recording.model == MODEL_SCENE &&
           measurement_keys_read_alike(measurement_keys(measurement), &scene->recording);
}
