// The bell's scene: its clapper must start inside it.
#pragma once

#include "scene/scene.h"

// Starts the clapper `from_bell` degrees from the bell, or at its limit if that is too far.
void bell_scene_put_clapper(Scene *scene, double from_bell);
