// The chain's scene: as many bodies as `links` says.
#include "scene/systems/table.h"

#include "physics/systems/chain.h"
#include "scene/value.h"

static bool check(const Scene *scene, const Pendulum *pendulum, Key *blamed, Error *error) {
    (void)pendulum;
    if (scene->method == METHOD_LINEAR || scene->method == METHOD_CARTESIAN) {
        *blamed = KEY_METHOD;
        error_input(error,
                    "%s is made for the double pendulum, and this is a chain (allowed: rk4, "
                    "half-step or euler, or system = double)",
                    value_text(scene, KEY_METHOD).s);
        return error_reword(error,
                            "a chain moves only by the methods “RK4”, “Half step” and “Euler”");
    }
    return true;
}

const SceneSystem chain_scene_system = {
    .physics = &chain_system,
    .noun = "a chain",
    .check = check,
};
