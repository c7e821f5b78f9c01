#include "app/save_as.h"

#include "app/app_edit.h"
#include "base/os/page.h"
#include "scene/overwrite.h"
#include "scene/save.h"
#include "scene/value.h"

#include <string.h>

// A browser may clear its storage, so without folders the user gets the file too.
void save_as_deliver(App *app, const char *path, const char *news) {
    if (os_has_folders()) {
        app_notify(app, false, "%sSaved as %s", news, path);
        return;
    }
    static const char *const remarks[] = {
        [OS_STORED] = "The gallery lists it under Yours.",
        [OS_STORAGE_FORBIDDEN] = "The browser keeps nothing for this page, so keep that file.",
        [OS_STORAGE_FULL] = "The browser's storage is full, so keep that file."};
    const OsStoring storing = os_store(path);
    app_notify(app, storing == OS_STORAGE_FULL, "%s%s. %s", news, os_download(path).s,
               remarks[storing]);
}

bool save_as_take_name(const char *typed, Text *name, Error *error) {
    Text copy = text_format("%s", typed);
    *name = text_format("%s", text_trim(copy.s));
    if (text_ends(name->s, ".ini")) {
        name->s[strlen(name->s) - strlen(".ini")] = '\0';
    }
    return path_check_name(name->s, SCENE_TITLE_CHARACTERS, error);
}

void save_as(App *app, const char *typed, bool replace) {
    Text name;
    Error error;
    if (!save_as_take_name(typed, &name, &error)) {
        app_notify(app, true, "%s", error.message);
        return;
    }
    const Path folder = os_user_folder();
    const Path path = path_join(folder.s, text_format("%s.ini", name.s).s);
    os_recall_stored();
    Loss loss = LOSS_NOTHING;
    if (!overwrite_check(path.s, &(Lesson){*app_scene(app)}, &loss, &error)) {
        app->status.taken_name = (Text){""};
        app_notify(app, true, "%s", error.message);
        return;
    }
    // The file may have changed since the question was put.
    const bool agreed = replace && loss == app->status.taken_loss;
    if (loss != LOSS_NOTHING && !agreed) {
        app->status.taken_name = text_format("%s", typed);
        app->status.taken_loss = loss;
        return;
    }
    // The name becomes the title, except that a file saved over itself keeps its own.
    Scene scene = *app_scene(app);
    const bool over_itself =
        strcmp(path_file_name(app->document.name.s), path_file_name(path.s)) == 0;
    if (!over_itself || !scene.title[0]) {
        value_parse(&scene, KEY_TITLE, name.s, &error);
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
    save_as_deliver(app, path.s, "");
}
