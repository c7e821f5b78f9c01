#include "scene/twin.h"

#include "scene/scene_build.h"

Key twin_nudged_key(const Scene *scene) {
    const Key named = key_find(key_row(KEY_NUDGE_IN)->words[scene->nudge_in].name);
    const int body = key_body(named);
    const int last = scene_build_body_count(scene) - 1;
    if (body <= last) {
        return named;
    }
    const Key of_first_body = (Key)((int)named - body);
    return key_of_body(of_first_body, last);
}

NudgeTarget twin_nudge_word(Key key) {
    const Word *words = key_row(KEY_NUDGE_IN)->words;
    int word = 0;
    while (words[word + 1].name && !text_same(words[word].name, key_row(key)->name)) {
        word++;
    }
    return (NudgeTarget)word;
}

Scene twin_scene(const Scene *scene) {
    const Key key = twin_nudged_key(scene);
    Scene twin = *scene;
    key_set(&twin, key, key_get(scene, key) + scene->nudge);
    if (scene->twin_method != TWIN_METHOD_SAME) {
        twin.method = (Method)(scene->twin_method - 1);
    }
    return twin;
}

bool twin_shows_true_motion(const Scene *scene) {
    return scene->twin != TWIN_OFF && scene->nudge == 0 &&
           (scene->method == METHOD_PRECISE) != (twin_scene(scene).method == METHOD_PRECISE);
}
