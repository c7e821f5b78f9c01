#include "app/add_step.h"

#include "app/save_as.h"
#include "base/os/page.h"
#include "scene/append_step.h"
#include "scene/hide.h"
#include "scene/quotes.h"
#include "scene/scene_load.h"

#include <stdlib.h>
#include <string.h>

// Built-ins and the autosaved scene are not.
static bool is_users_file(const App *app) {
    const Document *document = &app->document;
    return os_has_folders() && document->stamp != 0 && text_ends(document->name.s, ".ini") &&
           !settings_is_work_file(&app->settings, document->name.s);
}

static Text open_file_stem(const App *app) {
    const char *name = path_file_name(app->document.name.s);
    return text_format("%.*s", (int)text_valid_length(name, strlen(name) - strlen(".ini")), name);
}

static bool is_in_users_folder(const App *app) {
    const char *path = app->document.name.s;
    return text_ends(path, ".ini") &&
           strcmp(path, path_join(os_user_folder().s, path_file_name(path)).s) == 0;
}

Text add_step_offered_name(const App *app) {
    if (!app->status.lesson) {
        return (Text){""};
    }
    if (is_users_file(app) || is_in_users_folder(app)) {
        return open_file_stem(app);
    }
    Scene titled = app->document.lesson.scene;
    titled.hide = app_scene(app)->hide;
    const Text name = path_name_from_title(hide_title(&titled));
    return name.s[0] ? name : text_format("My lesson");
}

static bool take_words(char prose[LESSON_PROSE_BYTES + 1], Text typed, Error *error) {
    return prose_append(prose, text_trim(typed.s), error);
}

static bool append_to_file(const char *from, const Step *step, const char *path, int *number,
                           Error *error) {
    size_t size = 0;
    char *text = os_read(from, LESSON_MAX_BYTES, &size, error);
    const bool ok =
        text && append_step((LessonSource){text, size, from}, step, path, number, error);
    free(text);
    return ok;
}

static bool append_to_open_lesson(const App *app, const Step *step, const char *path, int *number,
                                  Error *error) {
    const Asset *builtin = scene_load_builtin(app->document.name.s);
    if (!builtin) {
        return append_to_file(app->document.name.s, step, path, number, error);
    }
    return append_step((LessonSource){builtin->data, builtin->size, path}, step, path, number,
                       error);
}

static bool start_lesson(const char *title, const Step *step, const char *path, int *number,
                         Error *error) {
    const char *quotes = quotes_needed(title);
    char text[2 * sizeof(Text)] = "";
    text_append(text, sizeof text, "format = %d\ntitle = %s%s%s\n", LESSON_FORMAT, quotes, title,
                quotes);
    return append_step((LessonSource){text, strlen(text), path}, step, path, number, error);
}

typedef struct {
    Path path;
    int number;          // of the new step, from 1
    bool is_open_lesson; // or the copy of it
} Added;

static bool add(App *app, const Action *action, Added *added, Error *error) {
    Step step = {.scene = *app_scene(app), .pause_at = INFINITY};
    const Status *status = &app->status;
    step.names_plots = status->lesson && status->lesson->steps[status->step].names_plots;
    Text name;
    if (!save_as_take_name(action->text.s, &name, error) ||
        !take_words(step.caption, action->caption, error) ||
        !take_words(step.question, action->question, error)) {
        return false;
    }
    step.paused = step.question[0] != '\0'; // so that the class can predict
    const bool is_open_file = is_users_file(app) && strcmp(name.s, open_file_stem(app).s) == 0;
    const Path folder = os_user_folder();
    added->path =
        is_open_file ? app->document.name : path_join(folder.s, text_format("%s.ini", name.s).s);
    added->is_open_lesson = is_open_file || strcmp(name.s, add_step_offered_name(app).s) == 0;
    const char *path = added->path.s;
    os_recall_stored();
    if (os_file_stamp(path)) {
        return append_to_file(path, &step, path, &added->number, error);
    }
    if (!os_make_folder(folder.s, error)) {
        return false;
    }
    return added->is_open_lesson ? append_to_open_lesson(app, &step, path, &added->number, error)
                                 : start_lesson(name.s, &step, path, &added->number, error);
}

void add_step(App *app, const Action *action) {
    Added added = {0};
    Error error;
    if (!add(app, action, &added, &error)) {
        app_notify(app, true, "Not added. %s", error.message);
        return;
    }
    app->status.sheet = SHEET_NONE;
    if (added.is_open_lesson) {
        app_open_at(app, added.path.s, added.number - 1);
    }
    save_as_deliver(app, added.path.s, text_format("Added step %d. ", added.number).s);
}
