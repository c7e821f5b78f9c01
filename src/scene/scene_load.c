#include "scene/scene_load.h"

#include "base/os/os.h"
#include "base/suggestion.h"
#include "scene/png_scene.h"
#include "scene/recording_file.h"

#include <stdlib.h>
#include <string.h>

const Asset *scene_load_builtin(const char *name) {
    const Asset *scene = asset_find(&scene_assets, name);
    return scene ? scene : asset_find(&lesson_assets, name);
}

static bool refuse_missing(const char *name, Error *error) {
    const AssetList *lists[] = {&scene_assets, &lesson_assets};
    Suggestion suggestion = {.typed = name};
    for (int list = 0; list < COUNT_OF(lists); list++) {
        for (int i = 0; i < lists[list]->count; i++) {
            suggestion_consider(&suggestion, lists[list]->items[i].name);
        }
    }
    const Text hint = suggestion.name ? text_format("did you mean '%s'?", suggestion.name)
                                      : text_format("'pendula list' names the built-in ones");
    return error_input(error, "%s: no such file or built-in scene; %s", name, hint.s);
}

static bool find_recordings(Lesson *lesson, const char *origin, const Overrides *overrides,
                            Error *error) {
    if (recording_file_resolve(lesson, origin, overrides, error)) {
        return true;
    }
    lesson_destroy(lesson);
    return false;
}

bool scene_load(Lesson *lesson, const char *name, const Overrides *overrides, Error *error) {
    const Asset defaults = {"", "format = 1", strlen("format = 1")};
    const Asset *builtin = name ? scene_load_builtin(name) : &defaults;
    if (builtin) {
        return lesson_parse(lesson, builtin->data, builtin->size, builtin->name, overrides,
                            error) &&
               find_recordings(lesson, NULL, overrides, error);
    }
    if (!os_file_stamp(name)) {
        return refuse_missing(name, error);
    }
    size_t size = 0;
    char *text = text_ends(name, ".png") ? png_scene_read(name, &size, error)
                                         : os_read(name, LESSON_MAX_BYTES, &size, error);
    const bool ok = text && lesson_parse(lesson, text, size, name, overrides, error);
    free(text);
    return ok && find_recordings(lesson, name, overrides, error);
}

Text scene_load_summary(const Asset *asset) {
    const char *line = asset->data + strspn(asset->data, "; ");
    return text_format("%.*s", (int)strcspn(line, "\n"), line);
}
