// Seeded random chains, for the tests of the chain.
#pragma once

#include "physics/fixture.h"

// Evenly in the logarithm.
static inline double random_scale(uint64_t *seed, double low, double high) {
    return exp(check_random(seed, log(low), log(high)));
}

// Points, rods or general bodies of moderate sizes, with friction and gyro.
static inline Scene random_chain(uint64_t *seed, int links, bool driven) {
    Scene scene = check_scene("system = chain");
    const double kind = check_random(seed, 0, 3);
    scene.links = links;
    scene.bodies = kind < 1 ? BODIES_POINTS : BODIES_RODS;
    for (int i = 0; i < links; i++) {
        scene.mass[i] = random_scale(seed, 0.3, 3);
        scene.length[i] = random_scale(seed, 0.4, 2);
        scene.theta[i] = check_random(seed, -180, 180);
        scene.omega[i] = check_random(seed, -100, 100);
        if (kind > 2) {
            scene.centre[i] = check_random(seed, 0.1, 1.3) * scene.length[i];
            scene.inertia[i] = check_random(seed, 0.02, 1);
        }
    }
    scene.friction1 = check_random(seed, 0, 0.2);
    scene.friction2 = check_random(seed, 0, 0.1);
    scene.gyro = check_random(seed, -1, 1);
    if (driven) {
        scene.drive_torque = check_random(seed, 0, 5);
        scene.shake_x = check_random(seed, 0, 0.1);
        scene.shake_y = check_random(seed, 0, 0.1);
        scene.drive_frequency = random_scale(seed, 0.2, 2);
        scene.drive_phase = check_random(seed, -180, 180);
    }
    return scene;
}
