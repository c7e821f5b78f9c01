#include "physics/systems/chain.h"

#include "physics/energy_scale.h"
#include "physics/methods/method.h"
#include "physics/systems/chain/auto_step.h"
#include "physics/systems/chain/kernel.h"
#include "physics/systems/chain/model.h"
#include "physics/systems/chain/modes.h"
#include "physics/systems/chain/tangent.h"
#include "physics/two_link/model.h"
#include "physics/two_link/section.h"

#include <math.h>

static Scales scales_of(const Bodies *bodies) {
    const ChainMatrices matrices = chain_model_matrices(bodies);
    // Only the first body can be top-heavy.
    const double lowest = fmin(0, 2 * matrices.stiffness[0]);
    Scales scales = {.lowest_potential = lowest, .flip_energy = 2 * matrices.stiffness[0]};
    double rate_squared = 0;
    for (int i = 0; i < bodies->count; i++) {
        scales.potential += fabs(matrices.stiffness[i]);
        scales.inertia += matrices.mass[i][i];
        rate_squared += fabs(matrices.stiffness[i]) / matrices.mass[i][i];
        if (i > 0) {
            scales.flip_energy = fmin(scales.flip_energy, 2 * matrices.stiffness[i] + lowest);
        }
    }
    scales.swing_rate = sqrt(rate_squared);
    return scales;
}

static void prepare(Pendulum *pendulum) {
    pendulum->coordinates = state_angles(pendulum->bodies.count);
    pendulum->scales = scales_of(&pendulum->bodies);
    // Two links take the double pendulum's step and section. More have too many dimensions for one.
    if (pendulum->bodies.count == 2) {
        pendulum->constants.two_link = two_link_model(&pendulum->bodies);
        pendulum->traits |= TRAIT_SECTION;
    }
}

static void find_rates(const Pendulum *pendulum, const State *state, double t, Rates *rates) {
    const ChainModel model = chain_model(pendulum);
    ChainSolution solution;
    chain_equations_solve(&model, state->q, state->v, t, &solution);
    for (int i = 0; i < model.count; i++) {
        rates->accelerations[i] = solution.alpha[i];
    }
    rates->heating = solution.heating;
    rates->power = solution.power;
}

static EnergyFlow advance_rk4(const Pendulum *pendulum, State *state, double t, double dt) {
    const ChainModel model = chain_model(pendulum);
    const ChainFlow flow = chain_equations_rk4(&model, state->q, state->v, t, dt);
    return (EnergyFlow){.heat = flow.heat, .work = flow.work};
}

static Energy find_energy(const Pendulum *pendulum, const Motion *motion) {
    return chain_model_energy(&pendulum->bodies, &motion->state);
}

static double energy_scale(const Pendulum *pendulum, const State *state) {
    return energy_scale_of(&pendulum->scales, chain_model_energy(&pendulum->bodies, state));
}

static void find_pose(const Pendulum *pendulum, const Motion *motion, double t, Pose *pose) {
    (void)t;
    bodies_pose(&pendulum->bodies, &motion->state, pose);
}

static void read_chain(const Pendulum *pendulum, const Motion *motion, double t,
                       Readings *readings) {
    const State *state = &motion->state;
    const ChainModel model = chain_model(pendulum);
    ChainSolution solution;
    chain_equations_solve(&model, state->q, state->v, t, &solution);
    bodies_tensions_under(&pendulum->bodies, drive_gravity(&pendulum->drive, model.g, t), state,
                          solution.alpha, readings->tensions);
    chain_model_momenta(&pendulum->bodies, state, readings->momenta);
    readings->energy = chain_model_energy(&pendulum->bodies, state);
    for (int i = 0; i < model.count; i++) {
        readings->accelerations[i] = solution.alpha[i];
        readings->forces[i] = -model.g * model.links[i].lever * real_sincos(state->q[i]).sine;
    }
}

const SystemType chain_system = {
    .traits = TRAIT_MODES | TRAIT_CHAOS | TRAIT_FLIPS | TRAIT_MIRROR | TRAIT_DRIVE,
    .prepare = prepare,
    .rates = find_rates,
    .begin = method_begin,
    .step = method_step,
    .auto_step = chain_auto_step,
    .energy_scale = energy_scale,
    .energy = find_energy,
    .pose = find_pose,
    .read = read_chain,
    .rk4 = advance_rk4,
    .kernels = &chain_kernels,
    .modes = chain_modes,
    .tangent = &chain_tangent,
    .section = &two_link_section,
};
