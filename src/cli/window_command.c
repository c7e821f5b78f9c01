// `pendula` without a command.
#include "cli/window_command.h"

#include "base/suggestion.h"
#include "cli/recording_request.h"
#include "cli/request.h"
#include "scene/scene_load.h"

#include <stdio.h>

// Whether an option sets a key that has one of these `affects`.
static bool has_overrides(const Request *request, unsigned affects) {
    for (Key key = 0; key < KEY_COUNT; key++) {
        if (request->overrides.texts[key] && (key_row(key)->affects & affects)) {
            return true;
        }
    }
    return false;
}

// A word that is no scene may be a slip in a command's name.
static bool check_not_a_command(const char *name, Error *error) {
    if (!name || scene_load_builtin(name) || os_file_stamp(name)) {
        return true;
    }
    Suggestion suggestion = {.typed = name};
    for (int i = 1; command_at(i); i++) {
        suggestion_consider(&suggestion, command_at(i)->name);
    }
    if (suggestion.name) {
        return error_input(error, "%s: no such command or scene; did you mean '%s'?", name,
                           suggestion.name);
    }
    return true;
}

Window *window_command_open(Request *request, Error *error) {
    if (!check_not_a_command(request->scene_name, error)) {
        return NULL;
    }
    const bool *given = request->given;
    Settings settings = settings_load();
    if (given[OPTION_SIZE]) {
        settings.size = request->size;
    }
    if (given[OPTION_THEME]) {
        settings.theme = request->theme;
    }
    const Path earlier = settings_earlier_scene(&settings);
    const char *name = request->scene_name ? request->scene_name : request->command->scene;
    if (given[OPTION_RESUME] && request->scene_name) {
        error_input(error, "--resume brings its own scene; give either it or '%s'", name);
        return NULL;
    }
    if (given[OPTION_RESUME] && os_file_stamp(earlier.s)) {
        name = earlier.s;
        if (!given[OPTION_STEP]) {
            request->numbers[OPTION_STEP] = settings.earlier_step + 1;
        }
    } else if (given[OPTION_RESUME]) {
        fprintf(stderr, "pendula: there is no scene to resume yet; starting from %s\n", name);
    }
    const bool is_recording = recording_request_names_one(name);
    const bool watched = request->scene_name && !scene_load_builtin(name) && !is_recording;
    Document document = {.stamp = watched ? os_file_stamp(name) : 0,
                         .overrides = request->overrides,
                         .is_work = settings_is_work_file(&settings, name) ||
                                    has_overrides(request, AUTOSAVE_WORK_KEYS)};
    if (!request_open(request, name, error)) {
        return NULL;
    }
    if (request->record && !recording_request_check_output(request, request->record, error)) {
        error_place(error, "--record");
        return NULL;
    }
    text_append(document.name.s, sizeof document.name.s, "%s", name);
    document.lesson = request->lesson; // which the window now owns
    request->lesson = (Lesson){0};

    const WindowOptions options = {
        .step = request->step,
        .exact_size = given[OPTION_SIZE],
        .fullscreen = given[OPTION_FULLSCREEN],
        .paused = given[OPTION_PAUSED],
        .present = given[OPTION_PRESENT],
        .stats = given[OPTION_STATS],
        .is_recording = is_recording,
        .autosave_scene = request->scene_name || has_overrides(request, ~0U),
        .record = request->record,
        .record_style = request->csv,
        .quit_after = request->numbers[OPTION_QUIT_AFTER],
        .started = request->started,
    };
    return window_open(&document, &settings, &options, error);
}

static bool window_main(Request *request, Error *error) {
    Window *window = window_command_open(request, error);
    return window && window_run(window, error);
}

const Command window_command = {
    .name = "",
    .summary = "A double-pendulum laboratory. With no command it opens the window, where F1 shows "
               "the keys",
    .examples = "pendula\n"
                "pendula moon --m2 3kg --paused\n"
                "pendula butterfly --present --fullscreen\n"
                "pendula desk.mp4\n"
                "pendula render twins --at 11.2 -o twins.png\n",
    .run = window_main,
    .options = OPTION(STEP) | OPTION(SIZE) | OPTION(THEME) | OPTION(FULLSCREEN) | OPTION(PAUSED) |
               OPTION(PRESENT) | OPTION(RESUME) | OPTION(RECORD) | OPTION(CSV) |
               OPTION(QUIT_AFTER) | OPTION(STATS) | OPTIONS_RECORDING | OPTION(FPS),
    .scene = "twins",
    .opens_itself = true,
};
