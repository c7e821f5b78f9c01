// How much of the world a picture of a run must show.
#pragma once

#include "sim/run.h"
#include "views/common/camera.h"

// All that each pendulum on show can reach; for a small swing, only the part below the pivot.
Extent view_extent(const Scene *scene, const Run *run, const Sample *sample);

// For a still diagram: only where the bodies are now, if the system allows a closer view.
Extent view_extent_of_pose(const Scene *scene, const Run *run, const Sample *sample);
