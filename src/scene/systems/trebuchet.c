// The trebuchet's scene: what it needs in order to throw.
#include "scene/systems/table.h"

#include "physics/systems/release_search.h"
#include "physics/systems/trebuchet.h"

static void convert_keys(const Scene *scene, Pendulum *pendulum) {
    pendulum->constants.trebuchet = (Trebuchet){
        .release = radians(scene->release),
        .pivot_height = scene->pivot_height,
    };
}

// The release is sought on θ2 − θ1 as it runs on from the start, so whole turns between the two
// angles are taken out. What is left lies above −110° and up to 250°, a span that holds every pose
// of the sliders, and the mirror image of the usual one.
static void adjust_start(const Scene *scene, State *start) {
    const double turns = ceil((scene->theta[1] - scene->theta[0] - 250) / 360);
    if (turns != 0) {
        const double beam_turns = round(scene->theta[0] / 360);
        start->q[0] = radians(scene->theta[0] - 360 * beam_turns);
        start->q[1] = radians(scene->theta[1] - 360 * (beam_turns + turns));
    }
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
    .example = "trebuchet",
    .convert_keys = convert_keys,
    .search = search,
    .adjust_start = adjust_start,
    .check = check,
};
