#include "scene/systems/bell.h"

#include "base/number.h"
#include "physics/systems/bell.h"
#include "scene/systems/table.h"

void bell_scene_put_clapper(Scene *scene, double from_bell) {
    const double limit = scene->clapper_limit;
    const double inside = clamp(remainder(from_bell, 360), -limit, limit);
    scene->theta[1] = number_rounded(scene->theta[0] + inside, 14) + 0.0; // never −0
}

static void convert_keys(const Scene *scene, Pendulum *pendulum) {
    pendulum->constants.bell = (Bell){radians(scene->clapper_limit), scene->restitution};
}

// A clapper at −170° is inside a bell at 170°.
static void adjust_start(const Scene *scene, State *start) {
    const double turns = round((scene->theta[1] - scene->theta[0]) / 360);
    start->q[1] = radians(scene->theta[1] - 360 * turns);
}

static bool check(const Scene *scene, const Pendulum *pendulum, Key *blamed, Error *error) {
    (void)pendulum;
    const double apart = fabs(remainder(scene->theta[1] - scene->theta[0], 360));
    if (apart > scene->clapper_limit + 1e-10) {
        *blamed = KEY_THETA2;
        error_input(error,
                    "the clapper starts %.12g° from the bell, outside its limit (allowed: "
                    "theta2 within clapper_limit = %s° of theta1)",
                    apart, number_exact(scene->clapper_limit).s);
        return error_reword(error,
                            "the clapper would start %s° from the bell; keep {theta2} within %s° "
                            "of {theta1}, or raise {clapper_limit}",
                            number_short(apart, 12).s, number_exact(scene->clapper_limit).s);
    }
    return true;
}

// The clapper stays inside a bell that has been turned or narrowed.
static void follow_edit(Scene *scene, const Scene *before) {
    const bool bell_changed =
        scene->theta[0] != before->theta[0] || scene->clapper_limit != before->clapper_limit;
    if (bell_changed && scene->theta[1] == before->theta[1]) {
        bell_scene_put_clapper(scene, before->theta[1] - before->theta[0]);
    }
}

const SceneSystem bell_scene_system = {
    .physics = &bell_system,
    .noun = "a bell",
    .events = "strikes",
    .body_count = 2,
    .example = "bell",
    .convert_keys = convert_keys,
    .adjust_start = adjust_start,
    .check = check,
    .follow_edit = follow_edit,
};
