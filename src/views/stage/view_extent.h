// How much of the world a picture of a run must show.
#pragma once

#include "sim/run.h"
#include "views/common/camera.h"

// All of each pendulum on show; or just the bottom of that, if the scene is about small swings and
// this run's are small.
Extent view_extent(const Scene *scene, const Run *run, const Sample *sample);
