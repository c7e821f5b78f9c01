#include "app/settings.h"

#include "base/file_copy.h"
#include "base/os/page.h"
#include "base/output.h"
#include "scene/lines.h"
#include "scene/save.h"

#include <SDL_filesystem.h>
#include <stdlib.h>
#include <string.h>

enum { SMALLEST_KEPT_SIDE = 480 }; // pixels

static const char *const settings_file = "settings.ini";
static const char *const work_file = "last.ini";
static const char *const seen_file = "seen.ini";       // counts only while there is no work
static const char *const earlier_file = "earlier.ini"; // one of those two, as this window found it

// Empty if there is no folder.
static Path file_of(const Settings *settings, const char *name) {
    return settings->folder.s[0] ? path_join(settings->folder.s, name) : settings->folder;
}

// Where storage is forbidden, the user expects nothing to be kept.
static bool store(const Settings *settings, const char *name, Error *error) {
    if (os_store(file_of(settings, name).s) == OS_STORAGE_FULL) {
        return error_failed(error, "the browser's storage is full");
    }
    return true;
}

static void take_number(Settings *settings, const char *name, double number) {
    const bool usable_side = number >= SMALLEST_KEPT_SIDE && number <= LARGEST_SIDE;
    if (text_same(name, "step")) {
        settings->step = (int)clamp(number, 1, LESSON_MAX_STEPS) - 1;
        settings->earlier_step = settings->step;
    } else if (text_same(name, "width") && usable_side) {
        settings->size.width = (int)number;
    } else if (text_same(name, "height") && usable_side) {
        settings->size.height = (int)number;
    }
}

// A line that makes no sense is skipped.
static bool take_line(void *context, int line, const char *name, const char *value, Error *error) {
    (void)line;
    Settings *settings = context;
    if (!value) {
        return true;
    }
    double number = 0;
    if (text_same(name, "theme") && theme_find(value) < THEME_COUNT) {
        settings->theme = theme_find(value);
    } else if (unit_parse(value, UNIT_NONE, &number, error)) {
        take_number(settings, name, number);
    }
    return true;
}

Settings settings_load(void) {
    Settings settings = {.size = {1280, 720}};
    char *folder = SDL_GetPrefPath("", "pendula");
    text_append(settings.folder.s, sizeof settings.folder.s, "%s", folder ? folder : "");
    SDL_free(folder);

    Error unused;
    size_t size = 0;
    char *text = os_read(file_of(&settings, settings_file).s, 4096, &size, &unused);
    if (text) {
        lines_read(text, size, "settings", take_line, &settings, &unused);
    }
    free(text);
    return settings;
}

bool settings_save(const Settings *settings, Error *error) {
    Output output;
    if (!output_open(&output, file_of(settings, settings_file).s, error)) {
        return false;
    }
    fprintf(output.stream, "theme = %s\nwidth = %d\nheight = %d\nstep = %d\n",
            theme_get(settings->theme)->name, settings->size.width, settings->size.height,
            settings->step + 1);
    return output_commit(&output, 1, error) && store(settings, settings_file, error);
}

static bool has_work(const Settings *settings) {
    return os_file_stamp(file_of(settings, work_file).s) != 0;
}

Path settings_earlier_scene(const Settings *settings) {
    if (settings->scene_saved) {
        return file_of(settings, earlier_file);
    }
    return file_of(settings, has_work(settings) ? work_file : seen_file);
}

bool settings_is_work_file(const Settings *settings, const char *path) {
    return strcmp(path, file_of(settings, work_file).s) == 0;
}

// The scene from before stays in the gallery for as long as this window is open.
static bool set_aside_last_scene(Settings *settings, Error *error) {
    const Path last = settings_earlier_scene(settings);
    if (os_file_stamp(last.s) && !file_copy(last.s, file_of(settings, earlier_file).s, error)) {
        return false;
    }
    settings->earlier_is_work = has_work(settings);
    settings->scene_saved = true;
    return true;
}

bool settings_save_scene(Settings *settings, const Lesson *lesson, int step, bool is_work,
                         Error *error) {
    os_recall_stored();
    if (!is_work && has_work(settings)) {
        return true;
    }
    if (!settings->scene_saved && !set_aside_last_scene(settings, error)) {
        return false;
    }
    settings->step = step;
    const char *name = is_work ? work_file : seen_file;
    return save_file(lesson, file_of(settings, name).s, error) && store(settings, name, error);
}

bool settings_withdraw_work(Settings *settings, Error *error) {
    if (!settings->earlier_is_work) {
        remove(file_of(settings, work_file).s);
        return store(settings, work_file, error);
    }
    settings->step = settings->earlier_step;
    return file_copy(file_of(settings, earlier_file).s, file_of(settings, work_file).s, error) &&
           store(settings, work_file, error);
}
