#include "scene/system_change.h"

#include "base/number.h"
#include "scene/hide.h"
#include "scene/scene_build.h"
#include "scene/scene_check.h"
#include "scene/scene_load.h"
#include "scene/systems/table.h"
#include "scene/unused_keys.h"
#include "scene/value.h"

#include <stdio.h>
#include <string.h>

// A name of NULL gives the defaults.
static Scene built_in(const char *name) {
    Lesson lesson = {0};
    Error unused;
    const Scene scene = scene_load(&lesson, name, NULL, &unused) ? lesson.scene : scene_defaults();
    lesson_destroy(&lesson);
    return scene;
}

// Such a title describes the pendulum that is being left. The user's own, or a lesson's, stays.
static bool has_stock_title(const Scene *scene) {
    for (int i = 0; i < scene_assets.count; i++) {
        if (strcmp(built_in(scene_assets.items[i].name).title, scene->title) == 0) {
            return true;
        }
    }
    return strcmp(system_words[scene->system].label, scene->title) == 0;
}

// Between a machine and any other system, only the place and the ways of looking carry over.
static Scene with_surroundings(const Scene *usual, const Scene *before) {
    Scene scene = *usual;
    memcpy(scene.title, before->title, sizeof scene.title);
    scene.g = before->g;
    scene.twin = before->twin;
    scene.view = before->view;
    scene.show = before->show;
    scene.hide = before->hide;
    scene.recording = before->recording;
    return scene;
}

// Bodies that come into use are like the last one before, but for what the user has given them.
static void continue_bodies(Scene *scene, const Scene *before, const Scene *usual) {
    const int last = scene_build_body_count(before) - 1;
    for (Key key = 0; key < KEY_COUNT; key++) {
        const int body = key_body(key);
        if (body > last && body < scene_build_body_count(scene) &&
            !key_differs(scene, usual, key)) {
            key_set(scene, key, key_get(before, key_of_body(key, last - body)));
        }
    }
}

// A spring that comes into use sags by the same share of its length as the usual one.
static void fit_stiffness(Scene *scene, const Scene *usual) {
    if (unused_keys_has(scene, KEY_STIFFNESS) || key_differs(scene, usual, KEY_STIFFNESS) ||
        hide_covers(scene, QUANTITY_PREDICTION)) {
        return;
    }
    const KeyRow *row = key_row(KEY_STIFFNESS);
    const double gravity = scene->g > 0 ? scene->g / usual->g : 1;
    const double stiffness = usual->stiffness * gravity * scene->mass[0] / scene->length[0];
    scene->stiffness = clamp(number_rounded(stiffness, 4), row->min, row->max);
}

// Puts back to the usual whatever is refused. False if that does not help.
static bool drop_refused(Scene *scene, const Scene *usual) {
    Key blamed = 0;
    Error unused;
    if (!scene_check_view(scene, scene->view, &blamed, &unused)) {
        scene->view = VIEW_SWING;
    }
    while (!scene_check(scene, &blamed, &unused)) {
        if (!key_differs(scene, usual, blamed) ||
            !value_parse(scene, blamed, value_text(usual, blamed).s, &unused)) {
            return false;
        }
    }
    return true;
}

Scene system_change(const Scene *scene, System system) {
    if (system == scene->system) {
        return *scene;
    }
    const char *example = scene_system(system)->example;
    Scene usual = built_in(example);
    usual.system = system;
    Scene changed = *scene;
    changed.system = system;
    if (example || scene_system(scene->system)->example) {
        changed = with_surroundings(&usual, scene);
    } else {
        continue_bodies(&changed, scene, &usual);
        fit_stiffness(&changed, &usual);
    }
    if (!drop_refused(&changed, &usual)) {
        changed = usual;
        changed.hide = scene->hide;
    }
    const char *title = has_stock_title(scene) ? system_words[system].label : scene->title;
    snprintf(changed.title, sizeof changed.title, "%s", title);
    return changed;
}
