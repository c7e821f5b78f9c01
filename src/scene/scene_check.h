// Refuses scenes whose keys do not make sense together. `blamed` is then the key to change.
#pragma once

#include "scene/keys.h"

bool scene_check(const Scene *scene, Key *blamed, Error *error);

// Whether `view`, and the command that goes with it, can say anything about the scene.
bool scene_check_view(const Scene *scene, ViewKind view, Key *blamed, Error *error);
