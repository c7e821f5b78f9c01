#include "scene/setup.h"

#include "base/number.h"
#include "physics/aim.h"
#include "physics/linear.h"
#include "physics/simple.h"
#include "physics/trebuchet.h"
#include "scene/value.h"

static double or_else(double value, double automatic) {
    return isnan(value) ? automatic : value;
}

Bodies setup_bodies(const Scene *s) {
    const bool rods = s->bodies == BODIES_RODS;
    const Bodies bodies = {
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
    return s->system == SYSTEM_SIMPLE ? simple_bodies(bodies) : bodies;
}

Model setup_model(const Scene *scene) {
    const Bodies bodies = setup_bodies(scene);
    return scene->system == SYSTEM_SIMPLE ? simple_model(&bodies) : model_of(&bodies);
}

State setup_start(const Scene *s) {
    if (s->system == SYSTEM_SIMPLE) {
        return (State){.theta1 = radians(s->theta1), .omega1 = radians(s->omega1)};
    }
    // A clapper at −170° is inside a bell at 170°.
    const double turns = s->system == SYSTEM_BELL ? round((s->theta2 - s->theta1) / 360) : 0;
    return (State){radians(s->theta1), radians(s->theta2 - 360 * turns), radians(s->omega1),
                   radians(s->omega2)};
}

Pendulum setup_pendulum(const Scene *scene, State state) {
    Pendulum pendulum = {.system = scene->system,
                         .method = scene->method,
                         .bodies = setup_bodies(scene),
                         .model = setup_model(scene)};
    pendulum.dt = or_else(scene->dt, model_auto_step(&pendulum.model, state));
    if (scene->method == METHOD_HALF_STEP) {
        pendulum.dt *= 0.5;
    }
    const State start = setup_start(scene);
    if (scene->system == SYSTEM_BELL) {
        pendulum.bell = (Bell){radians(scene->clapper_limit), scene->restitution};
    } else if (scene->system == SYSTEM_TREBUCHET) {
        pendulum.trebuchet = (Trebuchet){radians(scene->release), scene->pivot_height,
                                         trebuchet_stored(&pendulum.bodies, start.theta1)};
        if (isnan(scene->release)) {
            pendulum.trebuchet.release = aim_best_release(&pendulum, start);
        }
    } else if (scene->method == METHOD_LINEAR) {
        pendulum.linear = linear_propagator(&pendulum.model, start, pendulum.dt);
    }
    return pendulum;
}

bool setup_is_balanced(const Scene *s) {
    return s->omega1 == 0 && s->omega2 == 0 && fmod(s->theta1, 180) == 0 &&
           fmod(s->theta2, 180) == 0;
}

Scene setup_twin(const Scene *scene) {
    Scene twin = *scene;
    key_set(&twin, key_nudged(scene), key_get(scene, key_nudged(scene)) + scene->nudge);
    if (scene->twin_method != TWIN_METHOD_SAME) {
        twin.method = (Method)(scene->twin_method - 1);
    }
    return twin;
}

static const char *const system_nouns[SYSTEM_COUNT] = {"a double pendulum", "a simple pendulum",
                                                       "a bell", "a trebuchet"};

static bool is_point(double length, double centre, double inertia) {
    return centre == length && inertia == 0;
}

static bool check_inertia(const Scene *scene, Key *blamed, Error *error) {
    const Bodies b = setup_bodies(scene);
    const bool upper = b.i1 + b.m1 * b.c1 * b.c1 < 1e-30;
    const bool lower = scene->system != SYSTEM_SIMPLE && b.i2 + b.m2 * b.c2 * b.c2 < 1e-30;
    const int body = upper ? 1 : 2;
    *blamed = upper ? KEY_C1 : KEY_C2;
    return !(upper || lower) || error_input(error,
                                            "the %s body has no inertia, since all its mass is at "
                                            "its joint; make c%d or i%d other than 0",
                                            upper ? "upper" : "lower", body, body);
}

static bool check_method(const Scene *scene, Key *blamed, Error *error) {
    const Bodies b = setup_bodies(scene);
    const char *name = key_row(KEY_METHOD)->words[scene->method].name;
    const bool has_events = scene->system == SYSTEM_BELL || scene->system == SYSTEM_TREBUCHET;
    *blamed = KEY_METHOD;
    if (has_events && scene->method != METHOD_RK4 && scene->method != METHOD_HALF_STEP) {
        return error_input(error, "%s cannot locate the %s of %s (allowed: rk4 or half-step)", name,
                           scene->system == SYSTEM_BELL ? "strikes" : "release",
                           system_nouns[scene->system]);
    }
    if (scene->method == METHOD_LINEAR && setup_model(scene).d < 0) {
        return error_input(error, "linear needs a pendulum that hangs stably, and this one is "
                                  "top-heavy; raise c1, or use rk4");
    }
    if (scene->method != METHOD_CARTESIAN) {
        return true;
    }
    if (scene->system == SYSTEM_SIMPLE) {
        return error_input(error, "cartesian moves two masses, and a simple pendulum has one "
                                  "(allowed: rk4, half-step, euler or linear)");
    }
    return (is_point(b.l1, b.c1, b.i1) && is_point(b.l2, b.c2, b.i2)) ||
           error_input(error, "cartesian moves point masses, not rods or other extended bodies; "
                              "use rk4, or bodies = points with c1, c2, i1 and i2 at auto");
}

static bool check_simple(const Scene *scene, Key *blamed, Error *error) {
    *blamed = KEY_C1;
    return setup_bodies(scene).c1 >= 0 ||
           error_input(error, "a simple pendulum hangs with its centre of mass below the pivot "
                              "(allowed: c1 of 0 or more)");
}

static bool check_bell(const Scene *scene, Key *blamed, Error *error) {
    const double apart = fabs(remainder(scene->theta2 - scene->theta1, 360));
    *blamed = KEY_THETA2;
    return apart <= scene->clapper_limit + 1e-10 ||
           error_input(error,
                       "the clapper starts %.12g° from the bell, outside its limit (allowed: "
                       "theta2 within clapper_limit = %s° of theta1)",
                       apart, number_exact(scene->clapper_limit).s);
}

static bool check_trebuchet(const Scene *scene, Key *blamed, Error *error) {
    const Bodies b = setup_bodies(scene);
    if (b.c1 >= 0) {
        *blamed = KEY_C1;
        return error_input(error, "a trebuchet's counterweight is behind the pivot, so c1 must be "
                                  "negative; the scene 'trebuchet' is one to start from");
    }
    if (b.g == 0) {
        *blamed = KEY_G;
        return error_input(
            error,
            "a trebuchet needs gravity, to drive it and to land its shot (allowed: g above 0)");
    }
    *blamed = scene->bodies == BODIES_RODS ? KEY_BODIES : b.i2 != 0 ? KEY_I2 : KEY_C2;
    return is_point(b.l2, b.c2, b.i2) ||
           error_input(error, "a trebuchet's shot is a point mass at the end of its sling; use "
                              "bodies = points, with c2 and i2 at auto");
}

static bool check_step(const Scene *scene, Key *blamed, Error *error) {
    const Model model = setup_model(scene);
    const double dt = model_auto_step(&model, setup_start(scene));
    *blamed = KEY_DT;
    return !isnan(scene->dt) || dt >= key_row(KEY_DT)->min ||
           error_input(error,
                       "this pendulum needs a step of %.1e s, and the limit is 1e-8 s; make the "
                       "masses more alike, the rods longer, or the spins and friction smaller",
                       dt);
}

static bool check_pendulum(const Scene *scene, Key *blamed, Error *error) {
    static bool (*const own[SYSTEM_COUNT])(const Scene *, Key *,
                                           Error *) = {[SYSTEM_SIMPLE] = check_simple,
                                                       [SYSTEM_BELL] = check_bell,
                                                       [SYSTEM_TREBUCHET] = check_trebuchet};
    return check_inertia(scene, blamed, error) &&
           (!own[scene->system] || own[scene->system](scene, blamed, error)) &&
           check_method(scene, blamed, error) && check_step(scene, blamed, error);
}

static bool check_modes(const Scene *scene, Key *blamed, Error *error) {
    const Model model = setup_model(scene);
    if (scene->system == SYSTEM_TREBUCHET) {
        return error_input(error, "a trebuchet has no normal modes, since it does not hang at rest "
                                  "(allowed: system = double, simple or bell)");
    }
    if (scene->g == 0) {
        *blamed = KEY_G;
        return error_input(error, "there are no normal modes without gravity, since nothing pulls "
                                  "the pendulum back (allowed: g above 0)");
    }
    const bool upper = model.d <= 0;
    *blamed = upper ? KEY_C1 : KEY_C2;
    return !(upper || (model.e <= 0 && scene->system != SYSTEM_SIMPLE)) ||
           error_input(error,
                       "there are no normal modes, since gravity does not pull the %s body back to "
                       "hanging; raise c%d",
                       upper ? "upper" : "lower", upper ? 1 : 2);
}

bool setup_check_view(const Scene *scene, ViewKind view, Key *blamed, Error *error) {
    static const char *const instruments[VIEW_COUNT] = {[VIEW_DIVERGENCE] = "a measure of chaos",
                                                        [VIEW_POINCARE] = "a Poincaré section",
                                                        [VIEW_BIFURCATION] =
                                                            "a bifurcation diagram",
                                                        [VIEW_FLIPMAP] = "a flip map"};
    *blamed = KEY_SYSTEM;
    if (view == VIEW_MODES) {
        return check_modes(scene, blamed, error);
    }
    return !instruments[view] || scene->system == SYSTEM_DOUBLE ||
           error_input(
               error,
               "%s needs two freely swinging bodies, and this is %s (allowed: system = double)",
               instruments[view], system_nouns[scene->system]);
}

bool setup_check(const Scene *scene, Key *blamed, Error *error) {
    if (!check_pendulum(scene, blamed, error)) {
        return false;
    }
    if (!setup_check_view(scene, scene->view, blamed, error)) {
        return false;
    }
    if (scene->cloud > 0 && scene->system != SYSTEM_DOUBLE) {
        *blamed = KEY_CLOUD;
        return error_input(error,
                           "a cloud is made of double pendulums, and this is %s (allowed: cloud = "
                           "0, or system = double)",
                           system_nouns[scene->system]);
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
