#include "views/panel_rows.h"

static void begin(PanelRows *rows, const char *title, bool folds) {
    rows->groups[rows->count++] = (PanelGroup){title, folds};
}

static void add(PanelRows *rows, Key key) {
    PanelGroup *group = &rows->groups[rows->count - 1];
    group->controls[group->count++] = control_of(key);
}

PanelRows panel_rows(const Scene *scene) {
    PanelRows rows = {0};
    begin(&rows, "START", false);
    add(&rows, KEY_THETA1);
    add(&rows, KEY_THETA2);
    begin(&rows, "PENDULUM", false);
    for (Key key = KEY_M1; key <= KEY_G; key++) {
        add(&rows, key);
    }
    begin(&rows, "TWIN", false);
    add(&rows, KEY_TWIN);
    if (scene->twin != TWIN_OFF) {
        add(&rows, KEY_NUDGE);
    }
    begin(&rows, "SPIN AND FRICTION", true);
    add(&rows, KEY_OMEGA1);
    add(&rows, KEY_OMEGA2);
    add(&rows, KEY_FRICTION1);
    add(&rows, KEY_FRICTION2);
    begin(&rows, "SHOW", true);
    add(&rows, KEY_TRAIL);
    add(&rows, KEY_PLOTS);
    add(&rows, KEY_SHOW);
    begin(&rows, "NUDGE AND CLOUD", true);
    add(&rows, KEY_NUDGE_IN);
    add(&rows, KEY_CLOUD);
    add(&rows, KEY_SPREAD);
    begin(&rows, "METHOD", true);
    add(&rows, KEY_METHOD);
    add(&rows, KEY_TWIN_METHOD);
    add(&rows, KEY_DT);
    return rows;
}
