#include "analysis/small_swings.h"

#include "physics/modes.h"
#include "scene/scene_build.h"
#include "scene/scene_check.h"

#include <math.h>

static void add_swing(SmallSwings *swings, const Pendulum *pendulum, const Mode *mode) {
    State passing = swings->hanging;
    for (int i = 0; i < pendulum->coordinates.count; i++) {
        passing.v[i] = mode->shape[i];
    }
    Rates rates = {0};
    pendulum->system->rates(pendulum, &passing, 0, &rates);
    const double damping = rates.heating / (4 * pendulum_start_energy(pendulum, &passing).kinetic);
    // Past critical damping it creeps back, and more friction makes that slower.
    const double excess = damping * damping - mode->omega * mode->omega;
    const double decay =
        excess > 0 ? mode->omega * mode->omega / (damping + sqrt(excess)) : damping;
    if (decay > 0 && (swings->decay == 0 || decay < swings->decay)) {
        swings->decay = decay;
    }
    swings->rates[swings->count++] = mode->omega;
}

SmallSwings small_swings_of(const Scene *scene) {
    SmallSwings swings = {0};
    Key blamed;
    Error unused;
    if (!scene_check_view(scene, VIEW_MODES, &blamed, &unused)) {
        return swings;
    }
    const Pendulum pendulum = scene_build_model(scene);
    const Modes modes = modes_of(&pendulum);
    for (int i = 0; i < modes.count; i++) {
        swings.hanging.q[i] = modes.rest[i];
    }
    for (int i = 0; i < modes.count; i++) {
        if (modes.mode[i].shape[0] != 0) {
            add_swing(&swings, &pendulum, &modes.mode[i]);
        }
    }
    return swings;
}
