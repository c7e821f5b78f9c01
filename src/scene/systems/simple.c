// The simple pendulum's scene: the upper body alone.
#include "scene/systems/table.h"

#include "physics/systems/simple.h"

static bool check(const Scene *scene, const Pendulum *pendulum, Key *blamed, Error *error) {
    (void)scene;
    if (pendulum->bodies.body[0].centre < 0) {
        *blamed = KEY_C1;
        error_input(error, "a simple pendulum hangs with its centre of mass below the pivot "
                           "(allowed: c1 of 0 or more)");
        return error_reword(error, "a simple pendulum hangs with its centre of mass below the "
                                   "pivot, so {c1} cannot be negative");
    }
    return true;
}

const SceneSystem simple_scene_system = {
    .physics = &simple_system,
    .noun = "a simple pendulum",
    .body_count = 1,
    .check = check,
};
