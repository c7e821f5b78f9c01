#include "scene/keys.h"

#include <string.h>

_Static_assert(sizeof(System) == sizeof(int), "words are stored as int");

static Text with_replaced(const char *name, char from, char to) {
    Text text = text_format("%s", name);
    for (char *c = text.s; *c; c++) {
        if (*c == from) {
            *c = to;
        }
    }
    return text;
}

Key key_find(const char *name) {
    const Text plain = with_replaced(name, '-', '_');
    Key key = 0;
    while (key < KEY_COUNT && !text_same(key_row(key)->name, plain.s)) {
        key++;
    }
    return key;
}

Text key_option(Key key) {
    return with_replaced(key_row(key)->name, '_', '-');
}

Key key_of_body(Key first, int body) {
    return (Key)((int)first + body);
}

int key_body(Key key) {
    return key_row(key)->body - 1;
}

bool key_is_listed(Key key) {
    return key_row(key)->body <= SCENE_USUAL_BODIES + 1;
}

Text key_listed_help(Key key) {
    const KeyRow *row = key_row(key);
    if (row->body <= SCENE_USUAL_BODIES) {
        return text_format("%s", row->help);
    }
    return text_format("%s; likewise %s to %s", row->help, key_row(key_of_body(key, 1))->name,
                       key_row(key_of_body(key, SCENE_BODIES - row->body))->name);
}

bool key_is_number(Key key) {
    return key_row(key)->type == TYPE_NUMBER || key_row(key)->type == TYPE_WHOLE;
}

KeyEffect key_effect(Key key) {
    switch (key_row(key)->affects) {
    case AFFECTS_SYSTEM:
    case AFFECTS_START:
    case AFFECTS_STEPPING:
    case AFFECTS_TWIN:
    case AFFECTS_TWIN_SHOWN:
    case AFFECTS_CLOUD:
        return EFFECT_RESTART;
    case AFFECTS_BODIES:
        return EFFECT_AT_ONCE;
    case AFFECTS_DISPLAY:
    case AFFECTS_DURATION:
    case AFFECTS_SECTION:
    case AFFECTS_SWEEP:
    case AFFECTS_FLIP_MAP:
    case AFFECTS_RECORDING:
        break;
    }
    return EFFECT_DISPLAY;
}

bool keys_leave_range_to_resonance(const Scene *scene) {
    return scene->sweep == SWEEP_THETA || scene->sweep == SWEEP_DRIVE_FREQUENCY;
}

Unit key_unit(const Scene *scene, Key key) {
    static const Unit sweep_units[] = {
        [SWEEP_THETA] = UNIT_DEGREE,        [SWEEP_MASS_RATIO] = UNIT_NONE,
        [SWEEP_LENGTH_RATIO] = UNIT_NONE,   [SWEEP_G] = UNIT_GRAVITY,
        [SWEEP_DRIVE_TORQUE] = UNIT_TORQUE, [SWEEP_SHAKE_X] = UNIT_METRE,
        [SWEEP_SHAKE_Y] = UNIT_METRE,       [SWEEP_DRIVE_FREQUENCY] = UNIT_HERTZ};
    if (key == KEY_FROM || key == KEY_TO) {
        const bool in_hertz = scene->view == VIEW_RESONANCE && keys_leave_range_to_resonance(scene);
        return in_hertz ? UNIT_HERTZ : sweep_units[scene->sweep];
    }
    if (key == KEY_NUDGE) {
        return key_row(key_find(key_row(KEY_NUDGE_IN)->words[scene->nudge_in].name))->unit;
    }
    return key_row(key)->unit;
}

double key_get(const Scene *scene, Key key) {
    const void *field = (const char *)scene + key_row(key)->offset;
    return key_row(key)->type == TYPE_WORD ? *(const int *)field : *(const double *)field;
}

void key_set(Scene *scene, Key key, double value) {
    void *field = (char *)scene + key_row(key)->offset;
    if (key_row(key)->type == TYPE_WORD) {
        *(int *)field = (int)value;
    } else {
        *(double *)field = value;
    }
}

static bool same_words(const WordList *a, const WordList *b) {
    return a->count == b->count && memcmp(a->items, b->items, sizeof(int) * (size_t)a->count) == 0;
}

static bool same_corrections(const SceneCorrections *a, const SceneCorrections *b) {
    return a->count == b->count &&
           memcmp(a->items, b->items, sizeof a->items[0] * (size_t)a->count) == 0;
}

// NaN stands for `auto`, so it equals itself.
static bool same_number(double a, double b) {
    return a == b || (isnan(a) && isnan(b));
}

bool key_differs(const Scene *a, const Scene *b, Key key) {
    const void *first = (const char *)a + key_row(key)->offset;
    const void *second = (const char *)b + key_row(key)->offset;
    switch (key_row(key)->type) {
    case TYPE_TEXT:
        return strcmp(first, second) != 0;
    case TYPE_LIST:
        return !same_words(first, second);
    case TYPE_REGION:
        return memcmp(first, second, sizeof(Region)) != 0;
    case TYPE_CORRECTIONS:
        return !same_corrections(first, second);
    default:
        return !same_number(key_get(a, key), key_get(b, key));
    }
}

bool keys_differ(const Scene *a, const Scene *b, unsigned affects) {
    for (Key key = 0; key < KEY_COUNT; key++) {
        if ((key_row(key)->affects & affects) && key_differs(a, b, key)) {
            return true;
        }
    }
    return false;
}

KeyEffect keys_compare(const Scene *a, const Scene *b) {
    KeyEffect effect = EFFECT_NONE;
    for (Key key = 0; key < KEY_COUNT; key++) {
        if (key_effect(key) > effect && key_differs(a, b, key)) {
            effect = key_effect(key);
        }
    }
    return effect;
}
