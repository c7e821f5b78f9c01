// Turns a scene into one of another system.
#pragma once

#include "scene/scene.h"

// Always a possible scene. It keeps all that the new system can have, and drops the rest.
Scene system_change(const Scene *scene, System system);
