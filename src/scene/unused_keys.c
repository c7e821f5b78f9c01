#include "scene/unused_keys.h"

#include "scene/scene_build.h"
#include "scene/systems/table.h"
#include "scene/twin.h"

static bool has_links(const Scene *scene) {
    return scene_system(scene->system)->body_count == 0;
}

static bool has_elastic_length(const Scene *scene) {
    const Coordinates coordinates = scene_build_model(scene).coordinates;
    for (int i = 0; i < coordinates.count; i++) {
        if (!coordinates.list[i].is_angle) {
            return true;
        }
    }
    return false;
}

// The body (from 0) that the key belongs to or names; −1 if none.
static int body_concerned(const Scene *scene, Key key) {
    if (key == KEY_NUDGE_IN) {
        return key_body(key_find(key_row(key)->words[scene->nudge_in].name));
    }
    if (key == KEY_PHASE_X || key == KEY_PHASE_Y) {
        return scene_build_word_variable((int)key_get(scene, key)).coordinate;
    }
    return key_body(key);
}

bool unused_keys_has(const Scene *scene, Key key) {
    if (key == KEY_LINKS) {
        return !has_links(scene);
    }
    if (key == KEY_STIFFNESS || key == KEY_STRETCH || key == KEY_STRETCH_RATE) {
        return !has_elastic_length(scene);
    }
    // The second body's keys stand in every saved file, even in that of a single pendulum.
    const int body = body_concerned(scene, key);
    return body >= SCENE_USUAL_BODIES && body >= scene_build_body_count(scene);
}

Text unused_keys_reason(const Scene *scene, Key key) {
    const char *effect =
        key_is_number(key) ? "has no effect" : "stands for the last link that there is";
    if (has_links(scene) && body_concerned(scene, key) >= 0) {
        return text_format("%s, since links is %d", effect, scene_build_body_count(scene));
    }
    return text_format("%s, since system is %s", effect, system_words[scene->system].name);
}

Scene unused_keys_reset(const Scene *scene, const Scene *base) {
    Scene reset = *scene;
    for (Key key = 0; key < KEY_COUNT; key++) {
        if (!unused_keys_has(scene, key)) {
            continue;
        }
        if (key_is_number(key)) {
            key_set(&reset, key, key_get(base, key));
        } else if (key == KEY_NUDGE_IN) {
            reset.nudge_in = twin_nudge_word(twin_nudged_key(scene));
        } else {
            key_set(&reset, key, scene_build_variable_word(scene_build_phase_variable(scene, key)));
        }
    }
    return reset;
}
