#include "cli/recording/input.h"

#include "base/os/os.h"
#include "recording/file_kind.h"
#include "scene/recording_file.h"
#include "scene/value.h"

#include <string.h>

static bool refuse_given(const Request *request, OptionSet options, const char *cause,
                         Error *error) {
    for (Option option = 0; option < OPTION_COUNT; option++) {
        if (request->given[option] && ((options >> option) & 1U)) {
            return error_input(error, "--%s: %s %s", option_row(option)->name, request->scene_name,
                               cause);
        }
    }
    return true;
}

static bool check_kind(const Request *request, Error *error) {
    const char *name = request->scene_name;
    if (strcmp(name, RECORDING_SAMPLE) != 0 && !os_file_stamp(name)) {
        return error_input(error, "%s: no such file", name);
    }
    if (format_in(format_of(name), FORMATS_SCENE | FORMATS_PICTURE)) {
        return error_input(
            error, "%s is a scene or a picture, not a recording; give the film or the table itself",
            name);
    }
    if (file_kind(name) == FILE_KIND_FILM) {
        return refuse_given(request, OPTION(COLUMNS) | OPTION(LOWER) | OPTION(ANGLES),
                            "is a film, and this option is for tables", error);
    }
    if (!command_takes(request->command, OPTION_COLUMNS)) {
        return error_input(error, "%s is not a film; 'pendula fit' reads a table as it is", name);
    }
    return refuse_given(request, OPTION(PIVOT) | OPTION(ELBOW) | OPTION(TIP),
                        "is a table, and only a film takes marks", error);
}

bool input_recording_keys(const Request *request, SceneRecording *keys, Error *error) {
    const Text title = command_title(request->command);
    if (!request->scene_name) {
        return error_input(error, "'%s' needs a file: %s %s [OPTION]...; see '%s --help'", title.s,
                           title.s, request->command->recording, title.s);
    }
    Scene scene = scene_defaults();
    for (Key key = 0; key < KEY_COUNT; key++) {
        const char *text = request->overrides.texts[key];
        if (text && !value_parse(&scene, key, text, error)) {
            return false;
        }
    }
    *keys = scene.recording;
    if (keys->end <= keys->start) {
        return error_input(error, "--end: %g s is not after --start, %g s", keys->end, keys->start);
    }
    return check_kind(request, error) && recording_file_set(keys, request->scene_name, error);
}
