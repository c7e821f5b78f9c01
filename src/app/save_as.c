#include "app/save_as.h"

#include "scene/library.h"
#include "scene/save.h"
#include "scene/value.h"

#include <string.h>

static bool is_lesson(const char *path) {
    Lesson lesson = {0};
    Error unused;
    const bool has_steps = library_open(&lesson, path, NULL, &unused) && lesson.step_count > 0;
    lesson_destroy(&lesson);
    return has_steps;
}

void save_as(Desk *desk, const char *typed, bool replace) {
    Text copy = text_format("%s", typed);
    char *name = text_trim(copy.s);
    name[strlen(name) - (text_ends(name, ".ini") ? strlen(".ini") : 0)] = '\0';
    Error error;
    if (!platform_check_name(name, SCENE_TITLE_BYTES, &error)) {
        desk_tell(desk, true, "%s", error.message);
        return;
    }
    const Path folder = platform_user_folder();
    const Path path = platform_join(folder.s, text_format("%s.ini", name).s);
    if (is_lesson(path.s)) {
        desk_tell(
            desk, true,
            "%s is a lesson, and a scene in its place would lose its steps. Choose another name.",
            platform_file_name(path.s));
        return;
    }
    if (!replace && platform_file_stamp(path.s)) {
        desk->status.taken_name = text_format("%s", typed);
        return;
    }
    // The name becomes the title, except that a file saved over itself keeps its own.
    Scene scene = *desk_scene(desk);
    if (strcmp(platform_file_name(desk->document.name.s), platform_file_name(path.s)) != 0 ||
        !scene.title[0]) {
        value_parse(&scene, KEY_TITLE, name, &error);
    }
    if (!platform_make_folder(folder.s, &error) || !save_file(&(Lesson){scene}, path.s, &error)) {
        desk_tell(desk, true, "%s", error.message);
        return;
    }
    desk_edit(desk, &scene, EFFECT_NONE);
    desk->document.stamp = desk->document.stamp ? platform_file_stamp(desk->document.name.s) : 0;
    desk->status.sheet = SHEET_NONE;
    desk_tell(desk, false, "Saved as %s", path.s);
}
