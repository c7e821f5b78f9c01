#include "recording/simulated/plan.h"

#include "base/util.h"
#include "scene/scene_build.h"
#include "scene/value.h"

double simulated_uniform(uint64_t *seed, double low, double high) {
    *seed = *seed * UINT64_C(6364136223846793005) + UINT64_C(1442695040888963407);
    // Mixed, so that seeds 1, 2 and 3 give unrelated values.
    const uint64_t mixed = (*seed ^ (*seed >> 29U)) * UINT64_C(0xbf58476d1ce4e5b9);
    return lerp(low, high, (double)(mixed >> 11U) * 0x1p-53);
}

SimulatedPlan simulated_whirling(void) {
    return (SimulatedPlan){.seed = 1,
                           .width = 900,
                           .height = 900,
                           .fps = 60,
                           .duration = 12,
                           .rods = 2,
                           .lengths = {0.22, 0.18},
                           .angles = {radians(112), radians(140)},
                           .look = APPEARANCE_MARKERS,
                           .held = 0.6,
                           .clutter = 7,
                           .pivot = {0.5, 0.42},
                           .reach = 0.39,
                           .roll = radians(0.8),
                           .shutter = 1.0 / 300};
}

// From this start the lower rod seldom goes over the top, and any error of about a tracker's size
// reaches 10° 3 to 4 s after the release. Most starts nearby do quite otherwise.
SimulatedPlan simulated_sample(void) {
    SimulatedPlan plan = simulated_whirling();
    plan.duration = 10;
    plan.angles[0] = radians(80);
    plan.angles[1] = radians(74);
    return plan;
}

SimulatedPlan simulated_random(uint64_t seed) {
    SimulatedPlan plan = {.seed = seed, .width = 480, .height = 360, .duration = 6, .rods = 2};
    plan.fps = simulated_uniform(&seed, 0, 1) < 0.4 ? 30 : 60;
    plan.lengths[0] = simulated_uniform(&seed, 0.16, 0.3);
    plan.lengths[1] = plan.lengths[0] * simulated_uniform(&seed, 0.7, 1);
    const double side = simulated_uniform(&seed, 0, 1) < 0.5 ? -1 : 1;
    plan.angles[0] = side * radians(simulated_uniform(&seed, 60, 135));
    plan.angles[1] = plan.angles[0] + side * radians(simulated_uniform(&seed, -40, 40));
    plan.look = simulated_uniform(&seed, 0, 1) < 0.5 ? APPEARANCE_MARKERS : APPEARANCE_ARMS;
    plan.held = simulated_uniform(&seed, 0.2, 0.8);
    plan.hidden_at = simulated_uniform(&seed, 2, 5);
    plan.hidden_for = 0.25;
    plan.clutter = (int)simulated_uniform(&seed, 8, 20);
    plan.pivot.x = simulated_uniform(&seed, 0.42, 0.58);
    plan.pivot.y = simulated_uniform(&seed, 0.41, 0.45);
    plan.reach = simulated_uniform(&seed, 0.33, 0.4);
    plan.roll = radians(simulated_uniform(&seed, -3, 3));
    plan.shutter = 1 / simulated_uniform(&seed, 100, 300);
    plan.noise = simulated_uniform(&seed, 2, 6);
    return plan;
}

Scene simulated_scene(const SimulatedPlan *plan) {
    Scene scene = scene_defaults();
    while (scene_build_body_count(&scene) != plan->rods) {
        scene.system++;
    }
    scene.bodies = plan->look == APPEARANCE_STRINGS ? BODIES_POINTS : BODIES_RODS;
    for (int i = 0; i < plan->rods; i++) {
        scene.mass[i] = 0.6 * plan->lengths[i]; // kg, of an aluminium bar
        scene.length[i] = plan->lengths[i];
        scene.theta[i] = degrees(plan->angles[i]);
    }
    scene.friction1 = 2e-4;
    scene.friction2 = plan->rods > 1 ? 3e-5 : 0;
    return scene;
}
