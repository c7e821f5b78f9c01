#include "cli/recording_request.h"

#include "base/os/os.h"
#include "base/os/replace.h"
#include "cli/progress.h"
#include "recording/file_kind.h"
#include "scene/scene_load.h"
#include "sim/measurement/comparison.h"
#include "sim/measurement/fitted_scene.h"
#include "sim/measurement/measurement_keys.h"

#include <string.h>

static const double wait_s = 0.1;
static const double tracking_share = 0.8; // of the work on a film
static const double fit_share = 0.25;     // of the lines of --progress, before anything is drawn

bool recording_request_names_one(const char *name) {
    return name && !scene_load_builtin(name) && os_file_stamp(name) &&
           file_kind(name) != FILE_KIND_SCENE;
}

static void set_unless_given(Overrides *overrides, Key key, const char *text) {
    if (!overrides->texts[key]) {
        overrides->texts[key] = text;
    }
}

bool recording_request_load(Request *request, const char *name, Error *error) {
    Overrides overrides = request->overrides;
    if (!recording_request_names_one(name)) {
        return scene_load(&request->lesson, name, &overrides, error);
    }
    const char *file_name = path_file_name(name);
    const Text title =
        text_format("%.*s", (int)text_start_length(file_name, SCENE_TITLE_CHARACTERS), file_name);
    SceneRecording named = {0};
    if (!recording_file_set(&named, name, error)) {
        return false;
    }
    overrides.texts[KEY_RECORDING] = named.file;
    set_unless_given(&overrides, KEY_TITLE, title.s);
    set_unless_given(&overrides, KEY_VIEW, "recording");
    set_unless_given(&overrides, KEY_RECORDING_MODEL, "fitted");
    set_unless_given(&overrides, KEY_RECORDING_G, overrides.texts[KEY_G]);
    return scene_load(&request->lesson, NULL, &overrides, error);
}

static double share_done(const MeasurementState *state) {
    const double before_fit = state->is_film ? tracking_share : 0;
    if (state->step == MEASUREMENT_TRACKING) {
        return before_fit * state->progress;
    }
    return state->step == MEASUREMENT_FITTING ? lerp(before_fit, 1, state->progress) : 0;
}

static void wait_with(Measurement *measurement, Progress progress) {
    while (measurement_update(measurement, wait_s)) {
        progress_report(&progress, share_done(measurement_state(measurement)));
    }
    progress_end(&progress);
}

void recording_request_wait(Measurement *measurement) {
    wait_with(measurement, progress_start());
}

double recording_request_share(const Request *request) {
    return request->comparison ? fit_share : 0;
}

// The scene holds the file's whole path, and the window shows its name alone.
bool recording_request_report_stop(const Request *request, const Measurement *measurement,
                                   Error *error) {
    const bool is_named =
        request->command->recording || recording_request_names_one(request->scene_name);
    const char *typed = is_named ? request->scene_name : request->overrides.texts[KEY_RECORDING];
    const char *const names[] = {measurement_keys(measurement)->file,
                                 measurement_state(measurement)->name.s};
    measurement_report_stop(measurement, error);
    const Error cause = *error;
    for (int i = 0; typed && i < COUNT_OF(names); i++) {
        const size_t length = strlen(names[i]);
        if (strncmp(cause.message, names[i], length) == 0 &&
            strspn(cause.message + length, ": ") > 0) {
            error->message[0] = '\0';
            text_append(error->message, sizeof error->message, "%s%s", typed,
                        cause.message + length);
            break;
        }
    }
    return false;
}

static bool needs_fit(const Request *request) {
    const Command *command = request->command;
    const Scene *scene = &request->scene;
    // The window and a handout come to each scene in their own time.
    if (!scene->recording.file[0] || command == &window_command || command == &handout_command) {
        return false;
    }
    return scene->recording.model == MODEL_FITTED
               ? command != &save_command
               : command == &render_command && scene->view == VIEW_RECORDING;
}

bool recording_request_fit(Request *request, Error *error) {
    if (!needs_fit(request)) {
        return true;
    }
    Scene *scene = &request->scene;
    request->comparison = comparison_create(&scene->recording);
    Measurement *measurement = comparison_measurement(request->comparison);
    Progress progress = progress_start();
    progress.as_lines = request->given[OPTION_PROGRESS];
    progress.after = 1 - fit_share;
    wait_with(measurement, progress);
    Error refusal;
    if (measurement_take_refusal(measurement, &refusal)) {
        fprintf(stderr, "pendula: warning: %s\n", refusal.message);
    }
    const Fit *fit = measurement_state(measurement)->fit;
    if (!fit) {
        return recording_request_report_stop(request, measurement, error);
    }
    if (scene->recording.model == MODEL_SCENE) {
        return true;
    }
    *scene = fitted_scene(scene, fit);
    return fitted_scene_override(scene, &request->overrides, error);
}

static bool leads_to(const char *recording, const OsTarget *target) {
    OsTarget own;
    return *recording && os_find_target(recording, &own) && strcmp(own.path.s, target->path.s) == 0;
}

bool recording_request_check_output(const Request *request, const char *path, Error *error) {
    OsTarget target;
    if (!os_file_stamp(path) || !os_find_target(path, &target) || target.kind != OS_TARGET_FILE) {
        return true;
    }
    const char *name = request->scene_name;
    const bool names_one =
        name && (request->command->recording || recording_request_names_one(name));
    bool is_recording = names_one && leads_to(name, &target);
    for (int step = 0; step == 0 || step < request->lesson.step_count; step++) {
        is_recording =
            is_recording || leads_to(lesson_scene(&request->lesson, step)->recording.file, &target);
    }
    return !is_recording ||
           error_input(
               error, "%s is the recording, which is never overwritten; choose another name", path);
}
