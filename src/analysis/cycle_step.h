// A step that fits a whole number of times into a cycle of the drive.
#pragma once

#include "scene/scene.h"

// The scene with such a `dt`. One that was set is shortened to fit. An automatic one is as long as
// the motion allows, where a run never takes more than 1 ms.
Scene cycle_step_scene(const Scene *scene);

// How many steps of that scene make a cycle.
double cycle_step_count(const Scene *scene);
