#include "analysis/small_swings.h"

#include "physics/modes.h"
#include "scene/scene_build.h"
#include "scene/scene_check.h"

#include <math.h>

#define PROBE 1e-6 // rad or m

static Rates rates_at(const Pendulum *pendulum, const State *state) {
    Rates rates = {0};
    pendulum->system->rates(pendulum, state, 0, &rates);
    return rates;
}

// The acceleration with which a coordinate is pulled back, for each unit that it is moved; 1/s².
static double pull_back(const Pendulum *pendulum, const State *state, int coordinate) {
    State moved = *state;
    moved.q[coordinate] += PROBE;
    return (rates_at(pendulum, state).accelerations[coordinate] -
            rates_at(pendulum, &moved).accelerations[coordinate]) /
           PROBE;
}

// A length is pulled back in proportion, so one step of Newton's method finds where it rests.
static State hanging_of(const Pendulum *pendulum, const State *start) {
    State hanging = {0};
    for (int i = 0; i < pendulum->coordinates.count; i++) {
        hanging.q[i] = pendulum->coordinates.list[i].is_angle ? 0 : start->q[i];
    }
    for (int i = 0; i < pendulum->coordinates.count; i++) {
        if (!pendulum->coordinates.list[i].is_angle) {
            hanging.q[i] +=
                rates_at(pendulum, &hanging).accelerations[i] / pull_back(pendulum, &hanging, i);
        }
    }
    return hanging;
}

static void add_swing(SmallSwings *swings, const Pendulum *pendulum, const Mode *mode) {
    State passing = swings->hanging;
    for (int i = 0; i < pendulum->coordinates.count; i++) {
        passing.v[i] = mode->shape[i];
    }
    const double damping = rates_at(pendulum, &passing).heating /
                           (4 * pendulum_start_energy(pendulum, &passing).kinetic);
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
    Scene undriven = *scene;
    undriven.drive_torque = 0;
    undriven.shake_x = 0;
    undriven.shake_y = 0;
    undriven.stretch = 0;
    const Pendulum pendulum = scene_build_model(&undriven);
    const State start = scene_build_start(&undriven);
    SmallSwings swings = {.hanging = hanging_of(&pendulum, &start)};
    Key blamed;
    Error unused;
    if (!pendulum_has(&pendulum, TRAIT_MODES)) {
        const double pull = pull_back(&pendulum, &swings.hanging, 0);
        if (pull > 0) {
            add_swing(&swings, &pendulum, &(Mode){.omega = sqrt(pull), .shape = {1}});
        }
    } else if (scene_check_view(&undriven, VIEW_MODES, &blamed, &unused)) {
        const Modes modes = modes_of(&pendulum);
        for (int i = 0; i < modes.count; i++) {
            add_swing(&swings, &pendulum, &modes.mode[i]);
        }
    }
    return swings;
}
