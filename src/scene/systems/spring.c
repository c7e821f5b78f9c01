// The spring pendulum's scene: a point mass m1 on a spring of the natural length l1.
#include "scene/systems/table.h"

#include "base/number.h"
#include "physics/polar.h"
#include "physics/systems/spring.h"
#include "scene/value.h"

static const double shortest_after_edit = 0.1; // natural lengths

static void convert_keys(const Scene *scene, Pendulum *pendulum) {
    pendulum->constants.spring = (Spring){.stiffness = scene->stiffness};
}

static void adjust_start(const Scene *scene, State *start) {
    start->q[POLAR_LENGTH] = scene->length[0] + scene->stretch;
    start->v[POLAR_LENGTH] = scene->stretch_rate;
}

static void set_start(Scene *scene, const State *start) {
    // Rounded, so that 1.43 m less 1 m is 0.43 m.
    scene->stretch = number_rounded(start->q[POLAR_LENGTH] - scene->length[0], 14);
    scene->stretch_rate = start->v[POLAR_LENGTH];
}

static bool check_point(const Scene *scene, const Body *body, Key *blamed, Error *error) {
    if (body_is_point(body)) {
        return true;
    }
    *blamed = body->centre != body->length ? KEY_C1 : KEY_I1;
    if (scene->bodies == BODIES_RODS) {
        *blamed = KEY_BODIES;
    }
    error_input(error, "a spring holds a point mass, not a rod or another extended body (allowed: "
                       "bodies = points, with c1 and i1 at auto)");
    return error_reword(error, "a spring holds a point mass, not a rod or another extended body");
}

static bool check_length(const Scene *scene, Key *blamed, Error *error) {
    if (scene->length[0] + scene->stretch > 0) {
        return true;
    }
    *blamed = KEY_STRETCH;
    error_input(error,
                "the spring would start with no length, or less (allowed: stretch above -%s m, "
                "which is minus l1)",
                number_exact(scene->length[0]).s);
    return error_reword(error, "the spring would start with no length; raise {stretch} or {l1}");
}

static bool check_method(const Scene *scene, Key *blamed, Error *error) {
    if (scene->method != METHOD_LINEAR && scene->method != METHOD_CARTESIAN) {
        return true;
    }
    *blamed = KEY_METHOD;
    error_input(error, "%s moves rigid rods, not a spring (allowed: rk4, half-step or euler)",
                value_text(scene, KEY_METHOD).s);
    return error_reword(error, "only the methods “RK4”, “Half step” and “Euler” can move a spring");
}

static bool check(const Scene *scene, const Pendulum *pendulum, Key *blamed, Error *error) {
    return check_point(scene, &pendulum->bodies.body[0], blamed, error) &&
           check_length(scene, blamed, error) && check_method(scene, blamed, error);
}

// A squeezed spring that is made shorter keeps some length.
static void follow_edit(Scene *scene, const Scene *before) {
    if (scene->stretch == before->stretch && scene->length[0] + scene->stretch <= 0) {
        scene->stretch = number_rounded((shortest_after_edit - 1) * scene->length[0], 6);
    }
}

const SceneSystem spring_scene_system = {
    .physics = &spring_system,
    .noun = "a spring pendulum",
    .body_count = 1,
    .convert_keys = convert_keys,
    .adjust_start = adjust_start,
    .set_start = set_start,
    .check = check,
    .follow_edit = follow_edit,
};
