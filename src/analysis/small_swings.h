// A scene's pendulum near hanging and without its drive: how it swings, and how soon that dies
// away.
#pragma once

#include "physics/pendulum.h"
#include "scene/scene.h"

typedef struct {
    State hanging;
    int count; // 0 if it does not hang stably
    double
        rates[MAX_COORDINATES]; // rad/s, of the modes that move the first angle, the slowest first
    double decay;               // 1/s, of the amplitude that lasts longest; 0 if none dies away
} SmallSwings;

SmallSwings small_swings_of(const Scene *scene);
