#include "app/settings.h"

#include "base/output.h"
#include "scene/lines.h"
#include "scene/save.h"
#include "scene/scene_load.h"

#include <SDL_filesystem.h>
#include <stdlib.h>

static Path file_of(const Settings *settings, const char *name) {
    return settings->folder.s[0] ? os_join(settings->folder.s, name) : settings->folder;
}

static bool take_line(void *context, int line, const char *name, const char *value, Error *error) {
    (void)line;
    Settings *settings = context;
    double number = 0;
    if (value && text_same(name, "theme") && theme_find(value) < THEME_COUNT) {
        settings->theme = theme_find(value);
    } else if (!value || !unit_parse(value, UNIT_NONE, &number, error)) {
        return true;
    } else if (text_same(name, "step")) {
        settings->step = settings->earlier_step = (int)clamp(number, 1, LESSON_MAX_STEPS) - 1;
    } else if (number >= 480 && number <= LARGEST_SIDE) {
        settings->size.width = text_same(name, "width") ? (int)number : settings->size.width;
        settings->size.height = text_same(name, "height") ? (int)number : settings->size.height;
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
    char *text = os_read(file_of(&settings, "settings.ini").s, 4096, &size, &unused);
    if (text) {
        lines_read(text, size, "settings", take_line, &settings, &unused);
    }
    free(text);
    return settings;
}

bool settings_save(const Settings *settings, Error *error) {
    Output output;
    if (!output_open(&output, file_of(settings, "settings.ini").s, error)) {
        return false;
    }
    fprintf(output.stream, "theme = %s\nwidth = %d\nheight = %d\nstep = %d\n",
            theme_get(settings->theme)->name, settings->size.width, settings->size.height,
            settings->step + 1);
    return output_commit(&output, 1, error);
}

Path settings_earlier_scene(const Settings *settings) {
    return file_of(settings, settings->kept ? "earlier.ini" : "last.ini");
}

bool settings_keep_scene(Settings *settings, const Lesson *lesson, int step, Error *error) {
    // The scene from before stays in the gallery for as long as this window is open.
    Lesson earlier = {0};
    const bool had =
        !settings->kept && scene_load(&earlier, settings_earlier_scene(settings).s, NULL, error);
    const bool ok = !had || save_file(&earlier, file_of(settings, "earlier.ini").s, error);
    lesson_destroy(&earlier);
    settings->kept = ok;
    settings->step = step;
    return ok && save_file(lesson, file_of(settings, "last.ini").s, error);
}
