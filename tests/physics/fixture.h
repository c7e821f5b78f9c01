// What the tests of the systems and methods share.
#pragma once

#include "scene/scene_load.h"
#include "scene/setup.h"
#include "sim/run.h"
#include "support/check.h"

static inline Scene builtin(const char *name) {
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

static inline Run run_until(const Scene *scene, double t) {
    Run run = run_start(scene, false);
    run_to(&run, t);
    return run;
}

static inline const Motion *first(const Run *run) {
    return &run->now.motions[ROLE_A];
}

static inline Readings readings(const Run *run, Role role) {
    return run_sample(run, &run->now).readings[role];
}

static inline double twin_gap(const Run *run) {
    const State a = run->now.motions[ROLE_A].state;
    const State b = run->now.motions[ROLE_B].state;
    return fmax(fabs(a.theta1 - b.theta1), fabs(a.theta2 - b.theta2));
}
