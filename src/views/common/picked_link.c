#include "views/common/picked_link.h"

#include "scene/scene_build.h"
#include "scene/systems/table.h"

bool picked_link_applies(const Scene *scene) {
    return scene_system(scene->system)->body_count == 0;
}

bool picked_link_is_all(const Scene *scene) {
    return picked_link_applies(scene) && isnan(scene->picked_link);
}

int picked_link_body(const Scene *scene) {
    const int count = scene_build_body_count(scene);
    return (scene->picked_link < count ? (int)scene->picked_link : count) - 1;
}

bool picked_link_stands_out(const Scene *scene) {
    return scene_build_body_count(scene) > PICKED_LINK_FEW;
}

bool picked_link_marks(const Scene *scene, int body) {
    return !picked_link_stands_out(scene) || body == picked_link_body(scene);
}

bool picked_link_are_alike(const Scene *scene, Key first) {
    Scene alike = *scene;
    picked_link_make_alike(&alike, first);
    for (int body = 1; body < scene_build_body_count(scene); body++) {
        if (key_differs(scene, &alike, key_of_body(first, body))) {
            return false;
        }
    }
    return true;
}

void picked_link_make_alike(Scene *scene, Key first) {
    for (int body = 1; body < scene_build_body_count(scene); body++) {
        key_set(scene, key_of_body(first, body), key_get(scene, first));
    }
}
