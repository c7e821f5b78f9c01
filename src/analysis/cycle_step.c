#include "analysis/cycle_step.h"

#include "scene/keys.h"
#include "scene/scene_build.h"

#include <math.h>

#define LONGEST_AUTO_STEP 1e-3 // s
#define LEAST_STEPS 64         // in a cycle

// Friction makes a motion forget its errors, which a run's automatic step does not count on.
#define DAMPED_STEP_FACTOR 4

// What a value in this unit is multiplied by, for the same motion `speed` times as fast.
static double factor_for_speed(Unit unit, double speed) {
    switch (unit) {
    case UNIT_SPIN:
    case UNIT_HERTZ:
    case UNIT_FRICTION:
        return speed;
    case UNIT_GRAVITY:
    case UNIT_TORQUE:
    case UNIT_STIFFNESS:
        return speed * speed;
    default:
        return 1;
    }
}

static Scene sped_up(const Scene *scene, double speed) {
    Scene faster = *scene;
    for (Key key = 0; key < KEY_COUNT; key++) {
        if (key_row(key)->type == TYPE_NUMBER) {
            key_set(&faster, key,
                    key_get(scene, key) * factor_for_speed(key_row(key)->unit, speed));
        }
    }
    return faster;
}

double cycle_step_count(const Scene *scene) {
    if (!isnan(scene->dt)) {
        return fmax(1, ceil(1 / (scene->drive_frequency * scene->dt) - 1e-6));
    }
    // The system's own rule, on the same motion sped up until its longest step is the one wanted.
    const double period = DAMPED_STEP_FACTOR * LEAST_STEPS * LONGEST_AUTO_STEP;
    const Scene faster = sped_up(scene, 1 / (scene->drive_frequency * period));
    const Pendulum pendulum = scene_build_model(&faster);
    const State start = scene_build_start(&faster);
    const double steps = period / pendulum_auto_step(&pendulum, &start);
    return ceil(steps / (pendulum_makes_heat(&pendulum) ? DAMPED_STEP_FACTOR : 1) - 1e-6);
}

Scene cycle_step_scene(const Scene *scene) {
    Scene stepped = *scene;
    stepped.dt = 1 / (scene->drive_frequency * cycle_step_count(scene));
    return stepped;
}
