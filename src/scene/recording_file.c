#include "scene/recording_file.h"

#include "base/os/file_size.h"
#include "base/os/full_path.h"
#include "base/os/names.h"
#include "base/os/page.h"

#include <string.h>

static bool names_a_file(const char *name) {
    return *name && strcmp(name, RECORDING_SAMPLE) != 0;
}

static bool is_separator(char character) {
    return character && strchr(os_separators(), character);
}

static bool is_absolute(const char *path) {
    return is_separator(path[os_drive_length(path)]);
}

static Path folder_of(const char *path) {
    Path folder = {""};
    text_append(folder.s, sizeof folder.s, "%.*s", (int)(path_file_name(path) - path), path);
    return os_full_folder(folder.s);
}

static bool set_text(SceneRecording *keys, const char *path, Error *error) {
    const size_t length = strlen(path);
    if (length >= sizeof keys->file) {
        return error_input(error,
                           "%s: its whole path is too long (allowed: %d bytes); move the file",
                           path_file_name(path), SCENE_LONG_TEXT - 1);
    }
    if (text_valid_length(path, length) < length || text_has_control(path)) {
        return error_input(error, "a scene cannot name this recording, since its path is not plain "
                                  "UTF-8 text; rename it");
    }
    memmove(keys->file, path, length + 1);
    return true;
}

bool recording_file_set(SceneRecording *keys, const char *name, Error *error) {
    if (!names_a_file(name)) {
        return set_text(keys, name, error);
    }
    return set_text(keys, path_join(folder_of(name).s, path_file_name(name)).s, error);
}

bool recording_file_is_missing(const SceneRecording *keys) {
    return names_a_file(keys->file) && os_file_size(keys->file) < 0;
}

// `folder` is empty for a name from the command line.
static bool resolve(SceneRecording *keys, const char *folder, Error *error) {
    const char *name = keys->file;
    if (!names_a_file(name)) {
        return true;
    }
    // On Windows even a look at such a path would sign in to that computer.
    if (*folder && is_separator(name[0]) && is_separator(name[1])) {
        return error_input(
            error, "'%s' is on another computer (allowed: a path from the scene's folder)", name);
    }
    if (!*folder || is_absolute(name)) {
        return recording_file_set(keys, name, error);
    }
    return recording_file_set(keys, path_join(folder, name).s, error);
}

static void warn_of_missing(Lesson *lesson) {
    for (int step = 0; step == 0 || step < lesson->step_count; step++) {
        const SceneRecording *keys = &lesson_scene(lesson, step)->recording;
        if (recording_file_is_missing(keys)) {
            Warning *warning = &lesson->warning;
            text_append(warning->s, sizeof warning->s,
                        "%sthe recording %s is missing, so the scene opens without it",
                        warning->s[0] ? ". Also, " : "", keys->file);
            return;
        }
    }
}

bool recording_file_resolve(Lesson *lesson, const char *origin, const Overrides *overrides,
                            Error *error) {
    const bool is_option = overrides && overrides->texts[KEY_RECORDING];
    const Path folder = origin && !is_option ? folder_of(origin) : (Path){""};
    bool ok = resolve(&lesson->scene.recording, folder.s, error);
    for (int i = 0; ok && i < lesson->step_count; i++) {
        ok = resolve(&lesson->steps[i].scene.recording, folder.s, error);
    }
    if (!ok) {
        return folder.s[0] ? error_place(error, "%s: recording", origin)
                           : error_place(error, "--recording");
    }
    warn_of_missing(lesson);
    return true;
}

// The bytes at the start of both that are whole folders, each with its separator.
static size_t shared_length(const char *a, const char *b) {
    size_t shared = 0;
    for (size_t i = 0; a[i] && a[i] == b[i]; i++) {
        if (is_separator(a[i])) {
            shared = i + 1;
        }
    }
    return shared;
}

// With '/' between folders, which every system reads. Empty if no way leads from one to the other.
static Path way_to(const char *file, const char *folder) {
    const Path from = path_join(folder, "");
    const size_t shared = shared_length(file, from.s);
    Path way = {""};
    if (shared == 0) {
        return way;
    }
    for (const char *c = from.s + shared; *c; c++) {
        text_append(way.s, sizeof way.s, "%s", is_separator(*c) ? "../" : "");
    }
    const bool looks_built_in = !way.s[0] && !names_a_file(file + shared);
    text_append(way.s, sizeof way.s, "%s%s", looks_built_in ? "./" : "", file + shared);
    for (char *c = way.s; *c; c++) {
        if (is_separator(*c)) {
            *c = '/';
        }
    }
    return way;
}

Scene recording_file_relative(const Scene *scene, const char *path) {
    Scene placed = *scene;
    const char *file = scene->recording.file;
    if (!names_a_file(file) || !is_absolute(file)) {
        return placed;
    }
    const Path way = way_to(file, folder_of(path).s);
    // A page's own folders mean nothing to whoever gets the file.
    const char *name = os_has_folders() ? way.s : path_file_name(file);
    Error too_long; // the absolute path then stays
    if (*name) {
        set_text(&placed.recording, name, &too_long);
    }
    return placed;
}
