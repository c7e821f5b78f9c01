// The scenes that the precise method refuses.
#pragma once

#include "base/error.h"
#include "physics/pendulum.h"
#include "scene/scene.h"

// `pendulum` is the scene's model.
bool precise_check(const Scene *scene, const Pendulum *pendulum, Error *error);
