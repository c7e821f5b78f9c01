#include "views/common/word_menu.h"

#include "physics/methods/precise/precise.h"
#include "scene/scene_build.h"
#include "scene/systems/table.h"
#include "scene/twin.h"
#include "scene/unused_keys.h"
#include "views/common/picked_link.h"

static void add(WordMenu *menu, int word, bool is_current, Text label) {
    Choices *choices = &menu->choices;
    const int index = choices->count++;
    menu->words[index] = word;
    menu->labels[index] = label;
    choices->labels[index] = menu->labels[index].s;
    if (is_current) {
        choices->current = index;
    }
}

// Only a pair of bodies has an upper and a lower one. Others have the labels of later links.
static void add_nudge(WordMenu *menu, const Scene *scene, Key key) {
    const int word = (int)twin_nudge_word(key);
    const int body = key_body(key);
    const bool is_pair = scene_build_body_count(scene) == 2 && !picked_link_applies(scene);
    Text label = text_format("%s", key_row(KEY_NUDGE_IN)->words[word].label);
    if (body >= 0 && !is_pair) {
        label = text_format("%s %s", key_row(key_of_body(key, SCENE_USUAL_BODIES - body))->label,
                            key_row(key)->symbol);
    }
    add(menu, word, key == twin_nudged_key(scene), label);
}

static void fill_nudges(WordMenu *menu, const Scene *scene) {
    static const Key of_bodies[] = {KEY_THETA1, KEY_OMEGA1, KEY_M1, KEY_L1};
    static const Key others[] = {KEY_G, KEY_GYRO, KEY_STIFFNESS, KEY_STRETCH};
    const int count = scene_build_body_count(scene);
    const bool all_fit = COUNT_OF(of_bodies) * count + COUNT_OF(others) <= UI_MENU_ITEMS;
    const int nudged = key_body(twin_nudged_key(scene));
    const int chosen = nudged >= 0 ? nudged : count - 1;
    for (int i = 0; i < COUNT_OF(of_bodies); i++) {
        for (int body = 0; body < count; body++) {
            if (all_fit || of_bodies[i] == KEY_THETA1 || body == chosen) {
                add_nudge(menu, scene, key_of_body(of_bodies[i], body));
            }
        }
    }
    for (int i = 0; i < COUNT_OF(others); i++) {
        const bool couples_nothing =
            others[i] == KEY_GYRO && count == 1 && twin_nudged_key(scene) != KEY_GYRO;
        if (!couples_nothing && !unused_keys_has(scene, others[i])) {
            add_nudge(menu, scene, others[i]);
        }
    }
}

static void fill_axes(WordMenu *menu, const Scene *scene, Key key) {
    const Coordinates coordinates = scene_build_model(scene).coordinates;
    const bool all_fit = VARIABLE_KINDS * coordinates.count <= UI_MENU_ITEMS;
    const Variable x = scene_build_phase_variable(scene, KEY_PHASE_X);
    const Variable y = scene_build_phase_variable(scene, KEY_PHASE_Y);
    const int current = scene_build_variable_word(key == KEY_PHASE_X ? x : y);
    for (VariableKind kind = 0; kind < VARIABLE_KINDS; kind++) {
        for (int i = 0; i < coordinates.count; i++) {
            const int word = scene_build_variable_word((Variable){kind, i});
            if (all_fit || kind == VARIABLE_POSITION || i == x.coordinate || i == y.coordinate) {
                add(menu, word, word == current,
                    text_format("%s", coordinates.list[i].symbols[kind]));
            }
        }
    }
}

static void add_systems(WordMenu *menu, const Scene *scene, bool machines) {
    for (System system = 0; system < SYSTEM_COUNT; system++) {
        if ((scene_system(system)->example != NULL) == machines) {
            add(menu, (int)system, system == scene->system,
                text_format("%s", system_words[system].label));
        }
    }
}

// Whether the system refuses the method that this word of `key` gives to A or to B.
static bool lacks_method(const Scene *scene, Key key, int word) {
    Scene tried = *scene;
    key_set(&tried, key, word);
    if (key == KEY_TWIN_METHOD) {
        tried.method = twin_scene(&tried).method;
    }
    const SceneSystem *system = scene_system(scene->system);
    const Pendulum pendulum = scene_build_model(&tried);
    if (tried.method == METHOD_PRECISE) {
        return !precise_applies(&pendulum);
    }
    Key blamed = KEY_SYSTEM;
    Error error;
    return system->check && !system->check(&tried, &pendulum, &blamed, &error) &&
           blamed == KEY_METHOD;
}

void word_menu_fill(WordMenu *menu, const Scene *scene, Key key) {
    menu->choices = (Choices){0};
    if (key == KEY_SYSTEM) {
        add_systems(menu, scene, false);
        add_systems(menu, scene, true);
    } else if (key == KEY_NUDGE_IN) {
        fill_nudges(menu, scene);
    } else if (key == KEY_PHASE_X || key == KEY_PHASE_Y) {
        fill_axes(menu, scene, key);
    } else {
        const Word *words = key_row(key)->words;
        const bool is_method = key == KEY_METHOD || key == KEY_TWIN_METHOD;
        for (int i = 0; words[i].name; i++) {
            const bool is_current = i == (int)key_get(scene, key);
            if (is_current || !is_method || !lacks_method(scene, key, i)) {
                add(menu, i, is_current, text_format("%s", words[i].label));
            }
        }
    }
}
