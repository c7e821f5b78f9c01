#include "views/systems/panel_rows.h"

static void begin(PanelRows *rows, const char *title, bool folds) {
    rows->groups[rows->count++] = (PanelGroup){title, folds};
}

static void add_control(PanelRows *rows, Control control) {
    PanelGroup *group = &rows->groups[rows->count - 1];
    group->controls[group->count++] = control;
}

static void add(PanelRows *rows, Key key) {
    add_control(rows, control_of(key));
}

static void add_named(PanelRows *rows, Key key, const char *label) {
    add_control(rows, (Control){key, label, key_row(key)->slider});
}

static void add_twin(PanelRows *rows, const Scene *scene) {
    begin(rows, "TWIN", false);
    add(rows, KEY_TWIN);
    if (scene->twin != TWIN_OFF) {
        add(rows, KEY_NUDGE);
    }
}

static void add_show(PanelRows *rows) {
    begin(rows, "SHOW", true);
    add(rows, KEY_TRAIL);
    add(rows, KEY_PLOTS);
    add(rows, KEY_SHOW);
}

static void add_numerics(PanelRows *rows, const Scene *scene) {
    const bool whole = scene->system == SYSTEM_DOUBLE;
    begin(rows, whole ? "NUDGE, METHOD AND CLOUD" : "NUDGE AND METHOD", true);
    add(rows, KEY_NUDGE_IN);
    if (whole || scene->system == SYSTEM_SIMPLE) {
        add(rows, KEY_METHOD);
        add(rows, KEY_TWIN_METHOD);
    }
    add(rows, KEY_DT);
    if (whole) {
        add(rows, KEY_CLOUD);
        add(rows, KEY_SPREAD);
    }
}

static void add_double(PanelRows *rows, const Scene *scene) {
    add(rows, KEY_THETA1);
    add(rows, KEY_THETA2);
    begin(rows, "PENDULUM", false);
    for (Key key = KEY_M1; key <= KEY_G; key++) {
        add(rows, key);
    }
    add_twin(rows, scene);
    begin(rows, "SPIN AND FRICTION", true);
    add(rows, KEY_OMEGA1);
    add(rows, KEY_OMEGA2);
    for (Key key = KEY_FRICTION1; key <= KEY_GYRO; key++) {
        add(rows, key);
    }
    begin(rows, "BODIES", true);
    for (Key key = KEY_BODIES; key <= KEY_I2; key++) {
        add(rows, key);
    }
}

static void add_simple(PanelRows *rows, const Scene *scene) {
    add_named(rows, KEY_THETA1, "Angle");
    add_named(rows, KEY_OMEGA1, "Spin");
    begin(rows, "PENDULUM", false);
    add_named(rows, KEY_M1, "Mass");
    add_named(rows, KEY_L1, "Length");
    add(rows, KEY_G);
    add_named(rows, KEY_FRICTION1, "Friction");
    add_twin(rows, scene);
    begin(rows, "BODY", true);
    add(rows, KEY_BODIES);
    add_control(rows, (Control){KEY_C1, "Centre", {0.05, 2, 0.05}});
    add_named(rows, KEY_I1, "Inertia");
}

static void add_bell(PanelRows *rows, const Scene *scene) {
    const double axis = scene->theta2 - remainder(scene->theta2 - scene->theta1, 360);
    const double limit = scene->clapper_limit;
    add_named(rows, KEY_THETA1, "Bell angle");
    add_control(rows, (Control){KEY_THETA2, "Clapper angle", {axis - limit, axis + limit, 1}});
    begin(rows, "BELL", false);
    add_control(rows, (Control){KEY_L1, "Hinge", {0.05, 0.8, 0.01}});
    add(rows, KEY_CLAPPER_LIMIT);
    add(rows, KEY_RESTITUTION);
    add_control(rows, (Control){KEY_M1, "Bell mass", {100, 10000}});
    add_control(rows, (Control){KEY_M2, "Clapper mass", {4, 400}});
    add_twin(rows, scene);
    begin(rows, "SPIN AND FRICTION", true);
    add_control(rows, (Control){KEY_OMEGA1, "Bell spin", {-360, 360, 10}});
    add_control(rows, (Control){KEY_OMEGA2, "Clapper spin", {-360, 360, 10}});
    add_control(rows, (Control){KEY_FRICTION1, "Pivot friction", {0, 200, 2}});
    add_control(rows, (Control){KEY_FRICTION2, "Hinge friction", {0, 20, 0.2}});
    begin(rows, "BODIES AND GRAVITY", true);
    add_control(rows, (Control){KEY_C1, "Bell centre", {0.05, 1, 0.01}});
    add_control(rows, (Control){KEY_I1, "Bell inertia", {0, 1000, 10}});
    add_control(rows, (Control){KEY_L2, "Clapper length", {0.5, 2, 0.05}});
    add_control(rows, (Control){KEY_C2, "Clapper centre", {0.1, 1.5, 0.01}});
    add_control(rows, (Control){KEY_I2, "Clapper inertia", {0, 20, 0.5}});
    add(rows, KEY_G);
}

static void add_trebuchet(PanelRows *rows, const Scene *scene) {
    add_control(rows, (Control){KEY_THETA1, "Beam angle", {-120, 0, 1}});
    add_control(rows, (Control){KEY_THETA2, "Sling angle", {-30, 120, 1}});
    begin(rows, "TREBUCHET", false);
    add_named(rows, KEY_RELEASE, "Release");
    add_control(rows, (Control){KEY_M1, "Weight", {50, 5000}});
    add_control(rows, (Control){KEY_M2, "Shot", {0.5, 50}});
    add_control(rows, (Control){KEY_C1, "Short arm", {-3, -0.2, 0.05}});
    add_control(rows, (Control){KEY_L1, "Long arm", {1, 8, 0.1}});
    add_control(rows, (Control){KEY_L2, "Sling", {0.5, 6, 0.1}});
    add_twin(rows, scene);
    begin(rows, "FRAME AND FRICTION", true);
    add(rows, KEY_PIVOT_HEIGHT);
    add_control(rows, (Control){KEY_I1, "Beam inertia", {0, 1000, 10}});
    add_control(rows, (Control){KEY_FRICTION1, "Pivot friction", {0, 500, 5}});
    add_control(rows, (Control){KEY_G, "Gravity", {0.5, 25, 0.1}});
}

PanelRows panel_rows(const Scene *scene) {
    static void (*const systems[SYSTEM_COUNT])(PanelRows *, const Scene *) = {
        add_double, add_simple, add_bell, add_trebuchet};
    PanelRows rows = {0};
    begin(&rows, "START", false);
    systems[scene->system](&rows, scene);
    add_show(&rows);
    add_numerics(&rows, scene);
    return rows;
}
