#include "app/save_as.h"

#include "scene/save.h"
#include "scene/scene_load.h"
#include "scene/value.h"

#include <string.h>

static bool is_lesson(const char *path) {
    Lesson lesson = {0};
    Error unused;
    const bool has_steps = scene_load(&lesson, path, NULL, &unused) && lesson.step_count > 0;
    lesson_destroy(&lesson);
    return has_steps;
}

void save_as(App *app, const char *typed, bool replace) {
    Text copy = text_format("%s", typed);
    char *name = text_trim(copy.s);
    if (text_ends(name, ".ini")) {
        name[strlen(name) - strlen(".ini")] = '\0';
    }
    Error error;
    if (!path_check_name(name, SCENE_TITLE_CHARACTERS, &error)) {
        app_notify(app, true, "%s", error.message);
        return;
    }
    const Path folder = os_user_folder();
    const Path path = path_join(folder.s, text_format("%s.ini", name).s);
    if (is_lesson(path.s)) {
        app_notify(
            app, true,
            "%s is a lesson, and a scene in its place would lose its steps. Choose another name.",
            path_file_name(path.s));
        return;
    }
    if (!replace && os_file_stamp(path.s)) {
        app->status.taken_name = text_format("%s", typed);
        return;
    }
    // The name becomes the title, except that a file saved over itself keeps its own.
    Scene scene = *app_scene(app);
    const bool over_itself =
        strcmp(path_file_name(app->document.name.s), path_file_name(path.s)) == 0;
    if (!over_itself || !scene.title[0]) {
        value_parse(&scene, KEY_TITLE, name, &error);
    }
    if (!os_make_folder(folder.s, &error) || !save_file(&(Lesson){scene}, path.s, &error)) {
        app_notify(app, true, "%s", error.message);
        return;
    }
    app_edit(app, &scene, EFFECT_NONE);
    // Our own save is no reason to reload the open file.
    if (app->document.stamp) {
        app->document.stamp = os_file_stamp(app->document.name.s);
    }
    app->status.sheet = SHEET_NONE;
    app_notify(app, false, "Saved as %s", path.s);
}
