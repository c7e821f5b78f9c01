// Small jobs lay out the same text as large ones.
#pragma once

#include "scene/scene.h"

#include <math.h>

static inline Scene small_jobs(Scene scene) {
    scene.grid = 8;
    scene.count = 8;
    scene.orbits = 8;
    scene.cloud = fmin(scene.cloud, 64);
    scene.duration = fmin(scene.duration, 20);
    return scene;
}
