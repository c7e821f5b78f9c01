// Finds a scene or lesson by name: built in, a file, or carried by a PNG.
#pragma once

#include "base/asset.h"
#include "scene/lesson.h"

extern const AssetList scene_assets;
extern const AssetList lesson_assets;

// The built-in scene or lesson of that name, or NULL.
const Asset *scene_load_builtin(const char *name);

// `name` is a built-in or else a path; NULL stands for the defaults. `overrides` may be NULL.
bool scene_load(Lesson *lesson, const char *name, const Overrides *overrides, Error *error);

// The comment that a built-in begins with: one line on what it shows.
Text scene_load_summary(const Asset *asset);
