#include "scene/scene_check.h"

#include "base/number.h"
#include "physics/methods/method.h"
#include "physics/modes.h"
#include "scene/hide.h"
#include "scene/precise_check.h"
#include "scene/scene_build.h"
#include "scene/systems/table.h"
#include "scene/twin.h"
#include "scene/unused_keys.h"
#include "scene/value.h"

// The instruments, by the view that shows each. All of them need TRAIT_CHAOS.
static const char *const instrument_nouns[VIEW_COUNT] = {
    [VIEW_DIVERGENCE] = "a measure of chaos",     [VIEW_POINCARE] = "a Poincaré section",
    [VIEW_BIFURCATION] = "a bifurcation diagram", [VIEW_FLIPMAP] = "a flip map",
    [VIEW_RESONANCE] = "a resonance curve",
};

static const char *noun_of(const Scene *scene) {
    return scene_system(scene->system)->noun;
}

static const char *body_name(int body, int count) {
    static const char *const ordinals[SCENE_BODIES] = {"first", "second", "third",   "fourth",
                                                       "fifth", "sixth",  "seventh", "eighth",
                                                       "ninth", "tenth"};
    if (count > SCENE_USUAL_BODIES) {
        return ordinals[body];
    }
    return body == 0 ? "upper" : "lower";
}

// The names of the systems that have `traits`: "double, simple or bell".
static Text systems_with(unsigned traits) {
    Word words[SYSTEM_COUNT + 1] = {{0}};
    int count = 0;
    for (System system = 0; system < SYSTEM_COUNT; system++) {
        if ((scene_system(system)->physics->traits & traits) == traits) {
            words[count++] = system_words[system];
        }
    }
    return value_word_choices(words);
}

static bool check_inertia(const Bodies *bodies, Key *blamed, Error *error) {
    for (int i = 0; i < bodies->count; i++) {
        if (body_joint_inertia(&bodies->body[i]) < 1e-30) {
            *blamed = key_of_body(KEY_C1, i);
            error_input(error,
                        "the %s body has no inertia, since all its mass is at its joint; "
                        "make c%d or i%d other than 0",
                        body_name(i, bodies->count), i + 1, i + 1);
            return error_reword(error,
                                "a body with all its mass at its joint has no inertia; make {c%d} "
                                "or {i%d} other than 0",
                                i + 1, i + 1);
        }
    }
    return true;
}

static bool check_cartesian(const Scene *scene, const Bodies *bodies, Error *error) {
    if (bodies->count == 1) {
        error_input(error,
                    "cartesian moves two masses, and %s has one "
                    "(allowed: rk4, half-step, euler, linear or precise)",
                    noun_of(scene));
        return error_reword(error, "the method “Cartesian” moves two masses, and %s has one",
                            noun_of(scene));
    }
    for (int i = 0; i < bodies->count; i++) {
        if (!body_is_point(&bodies->body[i])) {
            error_input(error, "cartesian moves point masses, not rods or other extended bodies; "
                               "use rk4, or bodies = points with c1, c2, i1 and i2 at auto");
            return error_reword(error, "the method “Cartesian” moves only point masses; for rods, "
                                       "or a centre or inertia other than auto, choose “RK4”");
        }
    }
    return true;
}

static bool check_method(const Scene *scene, const Pendulum *pendulum, Key *blamed, Error *error) {
    *blamed = KEY_METHOD;
    if (pendulum_has(pendulum, TRAIT_EVENTS) && !method_row(scene->method)->is_rk4) {
        error_input(error, "%s cannot locate the %s of %s (allowed: rk4 or half-step)",
                    value_text(scene, KEY_METHOD).s, scene_system(scene->system)->events,
                    noun_of(scene));
        return error_reword(error, "only the methods “RK4” and “Half step” can locate the %s of %s",
                            scene_system(scene->system)->events, noun_of(scene));
    }
    if (scene->method == METHOD_LINEAR && pendulum->scales.lowest_potential < 0) {
        error_input(error, "linear needs a pendulum that hangs stably, and this one is "
                           "top-heavy; raise c1, or use rk4");
        return error_reword(error, "the method “Small angles” needs a pendulum that hangs stably, "
                                   "and this one is top-heavy; raise {c1}, or choose “RK4”");
    }
    if (scene->method == METHOD_PRECISE) {
        return precise_check(scene, pendulum, error);
    }
    if (scene->method == METHOD_CARTESIAN) {
        return check_cartesian(scene, &pendulum->bodies, error);
    }
    return true;
}

static bool check_step(const Scene *scene, const Pendulum *pendulum, Key *blamed, Error *error) {
    const State start = scene_build_start(scene);
    if (!isnan(scene->dt) && pendulum_outruns_step(pendulum, &(State){0}, scene->dt)) {
        const Text frequency = number_short(scene->drive_frequency, 4);
        *blamed = KEY_DT;
        error_input(error,
                    "a step of %s s cannot follow a drive of %s Hz (allowed: dt = auto, or "
                    "13 steps or more to a cycle)",
                    number_exact(scene->dt).s, frequency.s);
        return error_reword(error,
                            "the step cannot follow a drive of %s Hz; make {dt} smaller, or auto",
                            frequency.s);
    }
    const double dt = pendulum_auto_step(pendulum, &start);
    if (isnan(scene->dt) && dt < key_row(KEY_DT)->min) {
        *blamed = KEY_DT;
        error_input(error,
                    "this pendulum needs a step of %.1e s, and the limit is 1e-8 s; make "
                    "the masses more alike, the rods longer, or the spins and friction "
                    "smaller",
                    dt);
        if (hide_covers_key(scene, KEY_DT)) {
            error_reword(error, "this pendulum needs a step below the limit of 1e-8 s");
        }
        return false;
    }
    return true;
}

static bool check_drive(const Scene *scene, const Pendulum *pendulum, Key *blamed, Error *error) {
    if (!drive_acts(&pendulum->drive) || pendulum_has(pendulum, TRAIT_DRIVE)) {
        return true;
    }
    *blamed = KEY_DRIVE_TORQUE;
    if (scene->drive_torque == 0) {
        *blamed = scene->shake_x != 0 ? KEY_SHAKE_X : KEY_SHAKE_Y;
    }
    error_input(error, "%s cannot be driven (allowed: 0, or system = %s)", noun_of(scene),
                systems_with(TRAIT_DRIVE).s);
    return error_reword(error, "%s cannot be driven", noun_of(scene));
}

static bool check_pendulum(const Scene *scene, Key *blamed, Error *error) {
    const SceneSystem *system = scene_system(scene->system);
    const Pendulum pendulum = scene_build_model(scene);
    if (!check_drive(scene, &pendulum, blamed, error) ||
        !check_inertia(&pendulum.bodies, blamed, error)) {
        return false;
    }
    if (system->check && !system->check(scene, &pendulum, blamed, error)) {
        return false;
    }
    return check_method(scene, &pendulum, blamed, error) &&
           check_step(scene, &pendulum, blamed, error);
}

static bool check_modes(const Scene *scene, const Pendulum *pendulum, Key *blamed, Error *error) {
    if (!pendulum_has(pendulum, TRAIT_MODES)) {
        *blamed = KEY_SYSTEM;
        error_input(error,
                    "%s has no normal modes, since it does not hang at rest (allowed: system = %s)",
                    noun_of(scene), systems_with(TRAIT_MODES).s);
        return error_reword(error,
                            "%s has no normal modes, since it does not hang at rest; open another "
                            "pendulum (Ctrl+O) to see them",
                            noun_of(scene));
    }
    if (scene->g == 0) {
        *blamed = KEY_G;
        error_input(error, "there are no normal modes without gravity, since nothing pulls "
                           "the pendulum back (allowed: g above 0)");
        return error_reword(error, "there are no normal modes unless {g} is above 0, since nothing "
                                   "else pulls the pendulum back");
    }
    const Modes modes = modes_of(pendulum);
    for (int i = 0; i < pendulum->bodies.count; i++) {
        if (modes.stiffness[i][i] <= 0) {
            *blamed = key_of_body(KEY_C1, i);
            error_input(error,
                        "there are no normal modes, since gravity does not pull the %s body "
                        "back to hanging; raise c%d",
                        body_name(i, pendulum->bodies.count), i + 1);
            return error_reword(error,
                                "there are no normal modes, since gravity does not pull each body "
                                "back to hanging; raise {c%d}",
                                i + 1);
        }
    }
    return true;
}

// With a drive the section is taken once in each cycle, which any pendulum allows.
static bool check_section(const Scene *scene, const Pendulum *pendulum, Key *blamed, Error *error) {
    if (drive_acts(&pendulum->drive) || pendulum_has(pendulum, TRAIT_SECTION)) {
        return true;
    }
    if (pendulum->coordinates.count == 1) {
        const char *reason = "without a drive, a Poincaré section of one angle is a single point, "
                             "since every swing repeats the last";
        *blamed = KEY_SYSTEM;
        error_input(error,
                    "%s (allowed: drive_torque, shake_x or shake_y other than 0, or system "
                    "= double)",
                    reason);
        return error_reword(error, "%s; drive the pendulum to see one", reason);
    }
    const Text reason = text_format(
        "without a drive, a Poincaré section of %s of %d links has %d dimensions, and a picture "
        "has two",
        noun_of(scene), pendulum->bodies.count, 2 * pendulum->coordinates.count - 2);
    *blamed = KEY_LINKS;
    error_input(error, "%s (allowed: links = 2, or a drive)", reason.s);
    return error_reword(error, "%s; set {links} to 2, or drive the pendulum", reason.s);
}

static bool check_flips(const Scene *scene, const Pendulum *pendulum, Key *blamed, Error *error) {
    if (pendulum_has(pendulum, TRAIT_FLIPS)) {
        return true;
    }
    const Text reason =
        text_format("a flip map is drawn over two start angles, and %s has one", noun_of(scene));
    *blamed = KEY_SYSTEM;
    error_input(error, "%s (allowed: system = %s)", reason.s, systems_with(TRAIT_FLIPS).s);
    return error_reword(error, "%s; choose a double pendulum or a chain to see one", reason.s);
}

bool scene_check_view(const Scene *scene, ViewKind view, Key *blamed, Error *error) {
    const Pendulum pendulum = scene_build_model(scene);
    if (view == VIEW_MODES) {
        return check_modes(scene, &pendulum, blamed, error);
    }
    if (instrument_nouns[view] && !pendulum_has(&pendulum, TRAIT_CHAOS)) {
        const unsigned needed = TRAIT_CHAOS | (view == VIEW_FLIPMAP ? TRAIT_FLIPS : 0);
        const Text reason = text_format("%s needs freely swinging bodies, and this is %s",
                                        instrument_nouns[view], noun_of(scene));
        *blamed = KEY_SYSTEM;
        error_input(error, "%s (allowed: system = %s)", reason.s, systems_with(needed).s);
        return error_reword(error, "%s; open a double pendulum (Ctrl+O) to see one", reason.s);
    }
    if (view == VIEW_POINCARE) {
        return check_section(scene, &pendulum, blamed, error);
    }
    return view != VIEW_FLIPMAP || check_flips(scene, &pendulum, blamed, error);
}

static bool check_cloud(const Scene *scene, Key *blamed, Error *error) {
    const Pendulum pendulum = scene_build_model(scene);
    if (scene->cloud > 0 && !pendulum_has(&pendulum, TRAIT_CHAOS)) {
        const Text reason =
            text_format("a cloud needs freely swinging bodies, and this is %s", noun_of(scene));
        *blamed = KEY_CLOUD;
        error_input(error, "%s (allowed: cloud = 0, or system = %s)", reason.s,
                    systems_with(TRAIT_CHAOS).s);
        return error_reword(error, "%s", reason.s);
    }
    return true;
}

// Also without a twin, since the divergence has one of its own.
static bool check_nudged_key(const Scene *scene, Key *blamed, Error *error) {
    const Key key = twin_nudged_key(scene);
    if (!unused_keys_has(scene, key)) {
        return true;
    }
    *blamed = KEY_NUDGE_IN;
    error_input(error, "%s has no %s to nudge (allowed: a key that it has, such as theta1)",
                noun_of(scene), key_row(key)->name);
    return error_reword(error, "%s has no {%s} to nudge", noun_of(scene), key_row(key)->name);
}

static bool check_twin(const Scene *scene, Key *blamed, Error *error) {
    if (scene->twin == TWIN_OFF) {
        return true;
    }
    const Scene twin = twin_scene(scene);
    const Key key = twin_nudged_key(scene);
    const KeyRow *row = key_row(key);
    const double nudged = key_get(&twin, key);
    if (nudged < row->min || nudged > row->max) {
        *blamed = KEY_NUDGE;
        error_input(error, "the nudge takes the twin's %s to %s, out of range (allowed: %s)",
                    row->name, number_exact(nudged).s, value_allowed(key).s);
        if (hide_covers_key(scene, key)) {
            return error_reword(error, "the nudge takes the twin's {%s} out of range", row->name);
        }
        return error_reword(
            error, "the nudge takes the twin's {%s} to %s, out of range (allowed: %s)", row->name,
            unit_join(number_short(nudged, 7), row->unit).s, value_range(key).s);
    }
    if (!check_pendulum(&twin, blamed, error)) {
        if (*blamed == KEY_METHOD) {
            *blamed = KEY_TWIN_METHOD;
        }
        return error_place(error, "the twin");
    }
    return true;
}

bool scene_check(const Scene *scene, Key *blamed, Error *error) {
    return check_pendulum(scene, blamed, error) &&
           scene_check_view(scene, scene->view, blamed, error) &&
           check_cloud(scene, blamed, error) && check_nudged_key(scene, blamed, error) &&
           check_twin(scene, blamed, error);
}
