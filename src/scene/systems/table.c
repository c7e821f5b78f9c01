#include "scene/systems/table.h"

static const SceneSystem *const rows[SYSTEM_COUNT] = {
    [SYSTEM_DOUBLE] = &double_scene_system, [SYSTEM_SIMPLE] = &simple_scene_system,
    [SYSTEM_BELL] = &bell_scene_system,     [SYSTEM_TREBUCHET] = &trebuchet_scene_system,
    [SYSTEM_CHAIN] = &chain_scene_system,   [SYSTEM_SPRING] = &spring_scene_system,
};

const SceneSystem *scene_system(System system) {
    return rows[system];
}
