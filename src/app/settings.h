// What lasts from one start of the window to the next: the theme, the size and the last scene.
#pragma once

#include "base/os/os.h"
#include "gfx/theme.h"
#include "scene/lesson.h"

typedef struct {
    Path folder; // empty if there is nowhere to keep anything
    ThemeKind theme;
    Size size;
    bool scene_saved;       // the last scene is now this window's
    bool earlier_is_work;   // once `scene_saved`
    int step, earlier_step; // from 0, where the last scene and the earlier one are lessons
} Settings;

// What cannot be read keeps its default.
Settings settings_load(void);
bool settings_save(const Settings *settings, Error *error);

// Keeps the last scene, but one that is not work never takes the place of one that is. Follow this
// and the next with settings_save, which writes the step.
bool settings_save_scene(Settings *settings, const Lesson *lesson, int step, bool is_work,
                         Error *error);

// Drops the work that this window has saved, and puts back any from before it opened.
bool settings_withdraw_work(Settings *settings, Error *error);

// The file with the scene as it was left before this window opened. It may not exist.
Path settings_earlier_scene(const Settings *settings);

// Whether `path` is the file with the latest work.
bool settings_is_work_file(const Settings *settings, const char *path);
