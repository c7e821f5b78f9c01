#include "scene/hide.h"

bool hide_has(const Scene *scene, Hidden what) {
    return word_list_has(scene->hide, (int)what);
}

bool hide_covers_key(const Scene *scene, Key key) {
    switch (key_unit(scene, key)) {
    case UNIT_GRAVITY:
        return hide_has(scene, HIDE_G);
    case UNIT_KG:
        return hide_has(scene, HIDE_MASSES);
    case UNIT_METRE:
        return hide_has(scene, HIDE_LENGTHS);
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
