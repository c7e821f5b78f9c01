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

// A link that is added copies the last, so that a rope stays a rope, and a straight one straight.
static void follow_edit(Scene *scene, const Scene *before) {
    const int last = (int)before->links - 1;
    for (Key key = 0; key < KEY_COUNT; key++) {
        const int body = key_body(key);
        if (body > last && body < (int)scene->links && !key_differs(scene, before, key)) {
            key_set(scene, key, key_get(scene, key_of_body(key, last - body)));
        }
    }
}

const SceneSystem chain_scene_system = {
    .physics = &chain_system,
    .noun = "a chain",
    .check = check,
    .follow_edit = follow_edit,
};
