// What the tests of the systems and methods share: short ways to run a scene and to read the run.
#pragma once

#include "scene/scene_build.h"
#include "scene/scene_load.h"
#include "sim/run.h"
#include "support/check.h"

#include <string.h>

static inline Scene builtin_scene(const char *name) {
    Lesson lesson = {0};
    Error error;
    assert_true(scene_load(&lesson, name, NULL, &error));
    const Scene scene = lesson.scene;
    lesson_destroy(&lesson);
    return scene;
}

static inline void run_to(Run *run, double t) {
    assert_true(run_advance(run, run_tick_at(run, t)));
}

// A new run of the scene, advanced to time `t` (s).
static inline Run run_until(const Scene *scene, double t) {
    Run run = run_start(scene, false);
    run_to(&run, t);
    return run;
}

static inline const Motion *motion_a(const Run *run) {
    return &run->now.motions[ROLE_A];
}

static inline Readings readings_now(const Run *run, Role role) {
    return run_sample(run, &run->now).readings[role];
}

// The larger of the differences between the two angles of A and those of B, rad.
static inline double twin_angle_difference(const Run *run) {
    const State *a = &run->now.motions[ROLE_A].state;
    const State *b = &run->now.motions[ROLE_B].state;
    return fmax(fabs(a->q[0] - b->q[0]), fabs(a->q[1] - b->q[1]));
}

// The distance in phase space between two states of two hinged bodies.
static inline double two_link_separation(const State *a, const State *b) {
    return state_separation(state_angles(2), a, b);
}
