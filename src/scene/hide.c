#include "scene/hide.h"

bool hide_has(const Scene *scene, Hidden what) {
    return word_list_has(scene->hide, (int)what);
}

bool hide_covers_key(const Scene *scene, Key key) {
    if (key == KEY_DT) {
        return hide_covers(scene, QUANTITY_PREDICTION);
    }
    switch (key_unit(scene, key)) {
    case UNIT_GRAVITY:
        return hide_has(scene, HIDE_G);
    case UNIT_KG:
        return hide_has(scene, HIDE_MASSES);
    case UNIT_METRE:
    case UNIT_SPEED:
        return hide_has(scene, HIDE_LENGTHS);
    case UNIT_STIFFNESS: // with the sag, it would tell the weight
        return hide_covers(scene, QUANTITY_FORCE);
    case UNIT_INERTIA:
        return hide_has(scene, HIDE_MASSES) || hide_has(scene, HIDE_LENGTHS);
    default:
        return false;
    }
}

bool hide_covers(const Scene *scene, Quantity quantity) {
    const bool lengths = hide_has(scene, HIDE_LENGTHS);
    if (quantity == QUANTITY_LENGTH) {
        return lengths;
    }
    if (quantity == QUANTITY_ACCELERATION) {
        return lengths || hide_has(scene, HIDE_G);
    }
    return lengths || hide_has(scene, HIDE_G) || hide_has(scene, HIDE_MASSES);
}

bool hide_covers_sweep(const Scene *scene) {
    static const Key varied[] = {[SWEEP_THETA] = KEY_THETA1,
                                 [SWEEP_MASS_RATIO] = KEY_M2,
                                 [SWEEP_LENGTH_RATIO] = KEY_L2,
                                 [SWEEP_G] = KEY_G,
                                 [SWEEP_DRIVE_TORQUE] = KEY_DRIVE_TORQUE,
                                 [SWEEP_SHAKE_X] = KEY_SHAKE_X,
                                 [SWEEP_SHAKE_Y] = KEY_SHAKE_Y,
                                 [SWEEP_DRIVE_FREQUENCY] = KEY_DRIVE_FREQUENCY};
    return hide_covers_key(scene, varied[scene->sweep]);
}

bool hide_is_lifted(const Scene *before, const Scene *after) {
    for (int i = 0; i < before->hide.count; i++) {
        if (!word_list_has(after->hide, before->hide.items[i])) {
            return true;
        }
    }
    return false;
}

static bool names_own_planet(const Scene *scene) {
    for (const Word *planet = key_row(KEY_G)->words; planet->name; planet++) {
        for (const char *rest = scene->title; planet->value == scene->g && *rest; rest++) {
            if (text_starts(rest, planet->name)) {
                return true;
            }
        }
    }
    return false;
}

const char *hide_title(const Scene *scene) {
    return hide_has(scene, HIDE_G) && names_own_planet(scene) ? "Somewhere" : scene->title;
}
