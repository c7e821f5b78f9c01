// The double pendulum's scene, in which any bodies will do.
#include "scene/systems/table.h"

#include "physics/systems/double.h"

const SceneSystem double_scene_system = {
    .physics = &double_system,
    .noun = "a double pendulum",
    .body_count = 2,
};
