#include "scene/setup.h"

#include "base/number.h"
#include "scene/value.h"

static double or_else(double value, double automatic) {
    return isnan(value) ? automatic : value;
}

Bodies setup_bodies(const Scene *s) {
    const bool rods = s->bodies == BODIES_RODS;
    return (Bodies){
        .m1 = s->m1,
        .m2 = s->m2,
        .l1 = s->l1,
        .l2 = s->l2,
        .c1 = or_else(s->c1, rods ? s->l1 / 2 : s->l1),
        .c2 = or_else(s->c2, rods ? s->l2 / 2 : s->l2),
        .i1 = or_else(s->i1, rods ? s->m1 * s->l1 * s->l1 / 12 : 0),
        .i2 = or_else(s->i2, rods ? s->m2 * s->l2 * s->l2 / 12 : 0),
        .g = s->g,
        .friction1 = s->friction1,
        .friction2 = s->friction2,
        .gyro = s->gyro,
    };
}

State setup_start(const Scene *s) {
    return (State){radians(s->theta1), radians(s->theta2), radians(s->omega1), radians(s->omega2)};
}

Pendulum setup_pendulum(const Scene *scene, State state) {
    Pendulum pendulum = {
        .system = scene->system, .method = scene->method, .bodies = setup_bodies(scene)};
    pendulum.model = model_of(&pendulum.bodies);
    pendulum.dt = or_else(scene->dt, model_auto_step(&pendulum.model, state));
    if (scene->method == METHOD_HALF_STEP) {
        pendulum.dt *= 0.5;
    }
    return pendulum;
}

Scene setup_twin(const Scene *scene) {
    Scene twin = *scene;
    key_set(&twin, key_nudged(scene), key_get(scene, key_nudged(scene)) + scene->nudge);
    if (scene->twin_method != TWIN_METHOD_SAME) {
        twin.method = (Method)(scene->twin_method - 1);
    }
    return twin;
}

static bool check_pendulum(const Scene *scene, Key *blamed, Error *error) {
    const Pendulum pendulum = setup_pendulum(scene, setup_start(scene));
    const double dt = model_auto_step(&pendulum.model, setup_start(scene));
    if (isnan(scene->dt) && dt < key_row(KEY_DT)->min) {
        *blamed = KEY_DT;
        return error_input(
            error,
            "this pendulum needs a step of %.1e s, and the limit is 1e-8 s; make the "
            "masses more alike, the rods longer, or the spins and friction smaller",
            dt);
    }
    return true;
}

bool setup_check(const Scene *scene, Key *blamed, Error *error) {
    if (!check_pendulum(scene, blamed, error)) {
        return false;
    }
    if (scene->twin == TWIN_OFF) {
        return true;
    }
    const Scene twin = setup_twin(scene);
    const KeyRow *row = key_row(key_nudged(scene));
    const double nudged = key_get(&twin, key_nudged(scene));
    if (nudged < row->min || nudged > row->max) {
        *blamed = KEY_NUDGE;
        return error_input(error, "the nudge takes the twin's %s to %s, out of range (allowed: %s)",
                           row->name, number_exact(nudged).s, value_allowed(key_nudged(scene)).s);
    }
    if (!check_pendulum(&twin, blamed, error)) {
        *blamed = *blamed == KEY_METHOD ? KEY_TWIN_METHOD : *blamed;
        return error_place(error, "the twin");
    }
    return true;
}
