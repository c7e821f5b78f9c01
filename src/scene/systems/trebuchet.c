#include "scene/systems/trebuchet.h"

#include "base/number.h"
#include "physics/systems/release_search.h"
#include "physics/systems/trebuchet.h"
#include "scene/systems/table.h"

Text trebuchet_scene_warning(const Pendulum *pendulum, const Motion *motion, double waited) {
    const Shot *shot = &motion->memory.shot;
    const double release = degrees(pendulum->constants.trebuchet.release);
    Text text = {""};
    if (shot->stage == SHOT_HELD && isnan(release)) {
        text = text_format(
            "The shot never releases: the weight does not swing it into a forward throw.");
    } else if (shot->stage == SHOT_HELD && waited > 0) {
        text = text_format("The shot never releases in %s s: θ₂ − θ₁ does not fall to %s°.",
                           number_short(waited, 3).s, number_short(release, 4).s);
    }
    if (shot->fault != FAULT_NONE) {
        const char *fault = shot->fault == FAULT_SLACK ? "The sling would go slack"
                                                       : "The shot would hit the ground first";
        text_append(text.s, sizeof text.s, "%s%s, at %s s.", *text.s ? " " : "", fault,
                    number_fixed(shot->fault_at, 2).s);
    }
    return text;
}

static void convert_keys(const Scene *scene, Pendulum *pendulum) {
    pendulum->constants.trebuchet = (Trebuchet){
        .release = radians(scene->release),
        .pivot_height = scene->pivot_height,
        .stored = trebuchet_stored(&pendulum->bodies, radians(scene->theta[0])),
    };
}

static void search(const Scene *scene, const State *start, Pendulum *pendulum) {
    if (isnan(scene->release)) {
        pendulum->constants.trebuchet.release = release_search_best(pendulum, start);
    }
}

static bool check(const Scene *scene, const Pendulum *pendulum, Key *blamed, Error *error) {
    const Body *shot = &pendulum->bodies.body[1];
    if (pendulum->bodies.body[0].centre >= 0) {
        *blamed = KEY_C1;
        error_input(error, "a trebuchet's counterweight is behind the pivot, so c1 must be "
                           "negative; the scene 'trebuchet' is one to start from");
        return error_reword(
            error, "a trebuchet's counterweight is behind the pivot, so {c1} must be negative");
    }
    if (scene->g == 0) {
        *blamed = KEY_G;
        error_input(
            error,
            "a trebuchet needs gravity, to drive it and to land its shot (allowed: g above 0)");
        return error_reword(error,
                            "a trebuchet needs {g} above 0, to drive it and to land its shot");
    }
    if (body_is_point(shot)) {
        return true;
    }
    if (scene->bodies == BODIES_RODS) {
        *blamed = KEY_BODIES;
    } else {
        *blamed = shot->inertia != 0 ? KEY_I2 : KEY_C2;
    }
    error_input(error, "a trebuchet's shot is a point mass at the end of its sling; use "
                       "bodies = points, with c2 and i2 at auto");
    return error_reword(error, "a trebuchet's shot must stay a point mass at the end of its sling");
}

const SceneSystem trebuchet_scene_system = {
    .physics = &trebuchet_system,
    .noun = "a trebuchet",
    .events = "release",
    .body_count = 2,
    .convert_keys = convert_keys,
    .search = search,
    .check = check,
};
