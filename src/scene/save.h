// Writes a scene as a file that reads back to the same bits.
#pragma once

#include "base/error.h"
#include "scene/scene.h"

typedef struct {
    char s[4096];
} SceneText;

SceneText save_text(const Scene *scene);

// Replaces the file only once the new one is complete.
bool save_file(const Scene *scene, const char *path, Error *error);
