// The equations of motion of a chain and their Runge–Kutta step, written once over `Real`.
//
// This is the articulated-body method (Featherstone 1983) in the plane. The force that a joint must
// exert is linear in that joint's acceleration: a symmetric 2×2 apparent mass times it, plus a
// load. Both are carried from the end in to the pivot, whose acceleration is known, and the
// accelerations are then carried out again. The cost is in proportion to the number of links.
#pragma once

#include "physics/real_drive.h"
#include "physics/systems/chain/constants.h"

// A vector in a link's own axes: from its joint to its end, and a quarter turn counter-clockwise.
typedef struct {
    Real along, across;
} LinkVector;

// With m, l, c and I as in Body.
typedef struct {
    Real mass, length;
    Real moment;        // m c
    Real lever;         // m c + l × the mass beyond it
    Real joint_inertia; // I + m c²
    Real end_inertia;   // I + m (l − c)²
    Real cross_inertia; // I + m c (c − l)
    Real mass_inertia;  // m I
} ChainLink;

typedef struct {
    int count;
    bool driven; // if not, the drive's terms are skipped, which changes no value
    ChainLink links[MAX_COORDINATES];
    Real g, friction1, friction2, gyro;
    RealCycle cycle;
    Real torque;
    LinkVector shake; // m/s²: the pivot's acceleration where cos φ = 1, in a hanging link's axes
} ChainModel;

// How a link, with all that hangs from it, yields to forces. It depends on the angles alone.
typedef struct {
    SinCos fold;         // of its angle less that of the link before
    Real yield;          // its angular acceleration for each N·m, with its joint held still
    LinkVector lag;      // the angular acceleration that it loses for each m/s² of its joint
    Real passed_on;      // the share of a load across its end that its joint bears
    LinkVector whirling; // the load on its joint for each (rad/s)² of its spin, negated
} ChainResponse;

typedef struct {
    ChainResponse responses[MAX_COORDINATES];
    LinkVector pivot;            // m/s²: its acceleration less gravity, in a hanging link's axes
    Real alpha[MAX_COORDINATES]; // rad/s²
    Real heating, power;         // W
} ChainSolution;

typedef struct {
    Real heat, work; // J
} ChainFlow;

REAL_INLINE void chain_equations_model(const Real *constants, int count, bool driven,
                                       ChainModel *model) {
    const Real rate_squared = constants[CHAIN_RATE] * constants[CHAIN_RATE];
    model->count = count;
    model->driven = driven;
    model->g = constants[CHAIN_G];
    model->friction1 = constants[CHAIN_FRICTION1];
    model->friction2 = constants[CHAIN_FRICTION2];
    model->gyro = constants[CHAIN_GYRO];
    model->torque = constants[CHAIN_TORQUE];
    model->cycle = (RealCycle){constants[CHAIN_RATE], constants[CHAIN_PHASE]};
    model->shake = (LinkVector){rate_squared * constants[CHAIN_SHAKE_Y],
                                -rate_squared * constants[CHAIN_SHAKE_X]};
    Real beyond = real_all(0); // kg
    for (int i = count - 1; i >= 0; i--) {
        const Real *body = constants + chain_constants_of_body(i);
        const Real mass = body[CHAIN_MASS];
        const Real inertia = body[CHAIN_INERTIA];
        const Real moment = mass * body[CHAIN_CENTRE];
        const Real overhang = body[CHAIN_CENTRE] - body[CHAIN_LENGTH];
        model->links[i] = (ChainLink){.mass = mass,
                                      .length = body[CHAIN_LENGTH],
                                      .moment = moment,
                                      .lever = moment + body[CHAIN_LENGTH] * beyond,
                                      .joint_inertia = inertia + moment * body[CHAIN_CENTRE],
                                      .end_inertia = inertia + mass * (overhang * overhang),
                                      .cross_inertia = inertia + moment * overhang,
                                      .mass_inertia = mass * inertia};
        beyond += mass;
    }
}

// From a link's axes to those of the link before, and back.
REAL_INLINE LinkVector chain_equations_to_inner(LinkVector v, SinCos fold) {
    return (LinkVector){fold.cosine * v.along - fold.sine * v.across,
                        fold.sine * v.along + fold.cosine * v.across};
}

REAL_INLINE LinkVector chain_equations_to_outer(LinkVector v, SinCos fold) {
    return (LinkVector){fold.cosine * v.along + fold.sine * v.across,
                        fold.cosine * v.across - fold.sine * v.along};
}

// The apparent mass is [along, mixed; mixed, across]. Its determinant is carried too, so that each
// diagonal entry is a sum of positive terms, and a light link keeps its digits beside heavy ones.
REAL_INLINE void chain_equations_respond(const ChainModel *model, const Real *theta,
                                         ChainResponse *responses) {
    // In a loop of their own, the sines do not wait for the recursion.
    for (int i = 0; i < model->count; i++) {
        responses[i].fold = real_sincos(i > 0 ? theta[i] - theta[i - 1] : theta[0]);
    }
    Real along = real_all(0);
    Real mixed = real_all(0);
    Real across = real_all(0);
    Real det = real_all(0);
    for (int i = model->count - 1; i >= 0; i--) {
        const ChainLink *link = &model->links[i];
        ChainResponse *response = &responses[i];
        const Real length = link->length;
        const Real length_squared = length * length;
        const Real yield = 1.0 / (link->joint_inertia + length_squared * across);
        const Real carried = (link->joint_inertia * along + length_squared * det) * yield;
        const Real own_along = link->mass + carried;
        const Real own_mixed = (link->cross_inertia * mixed) * yield;
        const Real own_across = (link->mass_inertia + link->end_inertia * across) * yield;
        response->yield = yield;
        response->lag =
            (LinkVector){(length * mixed) * yield, (link->moment + length * across) * yield};
        response->passed_on = link->cross_inertia * yield;
        response->whirling = (LinkVector){link->moment + length * carried, length * own_mixed};
        det = link->mass * own_across +
              (link->mass_inertia * along + link->end_inertia * det) * yield;

        const SinCos fold = response->fold;
        const Real cos_cos = fold.cosine * fold.cosine;
        const Real sin_sin = fold.sine * fold.sine;
        const Real sin_cos = fold.sine * fold.cosine;
        const Real shared = (2.0 * sin_cos) * own_mixed;
        along = cos_cos * own_along + (sin_sin * own_across - shared);
        across = sin_sin * own_along + (cos_cos * own_across + shared);
        mixed = sin_cos * (own_along - own_across) + (cos_cos - sin_sin) * own_mixed;
    }
}

// Carries the `load` (N) from a link's end to the end of the link before, given the `torque` on it
// and the square of its spin. Returns its angular acceleration if its end felt none along it and
// its joint none across.
REAL_INLINE Real chain_equations_inward(const ChainLink *link, const ChainResponse *response,
                                        Real torque, Real spin_squared, LinkVector *load) {
    const Real net = torque - link->length * load->across;
    const LinkVector own = {
        (load->along - response->whirling.along * spin_squared) + response->lag.along * net,
        (response->lag.across * torque - response->whirling.across * spin_squared) +
            response->passed_on * load->across};
    *load = chain_equations_to_inner(own, response->fold);
    return net * response->yield;
}

// Carries an `acceleration` (m/s²) from the end of the link before to this link's end. Returns the
// link's angular acceleration, given the `held` one that the inward pass found.
REAL_INLINE Real chain_equations_outward(const ChainLink *link, const ChainResponse *response,
                                         Real held, Real spin_squared, LinkVector *acceleration) {
    const LinkVector joint = chain_equations_to_outer(*acceleration, response->fold);
    const Real along = joint.along - link->length * spin_squared;
    const Real alpha = (held - response->lag.across * joint.across) - response->lag.along * along;
    *acceleration = (LinkVector){along, joint.across + link->length * alpha};
    return alpha;
}

// Sets the torques of friction and gyro, which are linear in the spins. Returns the heating, W.
REAL_INLINE Real chain_equations_spin_torques(const ChainModel *model, const Real *omega,
                                              Real *torques) {
    Real heating = real_all(0);
    Real outer_drag = real_all(0);
    for (int i = model->count - 1; i > 1; i--) {
        const Real slip = omega[i] - omega[i - 1];
        const Real drag = model->friction2 * slip;
        torques[i] = outer_drag - drag;
        heating += drag * slip;
        outer_drag = drag;
    }
    const Real slip = omega[1] - omega[0];
    const Real elbow_drag = model->friction2 * slip;
    const Real pivot_drag = model->friction1 * omega[0];
    torques[1] = (outer_drag - elbow_drag) - model->gyro * omega[0];
    torques[0] = (elbow_drag - pivot_drag) + model->gyro * omega[1];
    return heating + (elbow_drag * slip + pivot_drag * omega[0]);
}

// The power (W) of the drive where cos φ = 1.
REAL_INLINE Real chain_equations_drive_power(const ChainModel *model,
                                             const ChainResponse *responses, const Real *omega) {
    Real power = model->torque * omega[0];
    LinkVector shake = model->shake;
    for (int i = 0; i < model->count; i++) {
        shake = chain_equations_to_outer(shake, responses[i].fold);
        power -= (model->links[i].lever * omega[i]) * shake.across;
    }
    return power;
}

REAL_INLINE void chain_equations_solve(const ChainModel *model, const Real *theta,
                                       const Real *omega, Real t, ChainSolution *solution) {
    const ChainResponse *responses = solution->responses;
    Real *alpha = solution->alpha;
    Real torques[MAX_COORDINATES];
    chain_equations_respond(model, theta, solution->responses);
    solution->heating = chain_equations_spin_torques(model, omega, torques);
    solution->power = real_all(0);
    solution->pivot = (LinkVector){-model->g, real_all(0)};
    if (model->driven) {
        const Real cosine = real_drive_cosine(model->cycle, t);
        torques[0] += model->torque * cosine;
        solution->pivot.along += model->shake.along * cosine;
        solution->pivot.across += model->shake.across * cosine;
        solution->power = chain_equations_drive_power(model, responses, omega) * cosine;
    }

    LinkVector load = {real_all(0), real_all(0)};
    for (int i = model->count - 1; i >= 0; i--) {
        alpha[i] = chain_equations_inward(&model->links[i], &responses[i], torques[i],
                                          omega[i] * omega[i], &load);
    }
    LinkVector acceleration = solution->pivot;
    for (int i = 0; i < model->count; i++) {
        alpha[i] = chain_equations_outward(&model->links[i], &responses[i], alpha[i],
                                           omega[i] * omega[i], &acceleration);
    }
}

// One classical fourth-order step (Kutta 1901) from time `t`, with the sums of methods/rk4.c.
REAL_INLINE ChainFlow chain_equations_rk4(const ChainModel *model, Real *theta, Real *omega, Real t,
                                          Real dt) {
    static const double fractions[4] = {0.5, 0.5, 1, 0}; // of the step, at the next stage
    // The slopes are summed in two parts: of the first and last stages, and of the middle two.
    Real theta_sums[2][MAX_COORDINATES];
    Real omega_sums[2][MAX_COORDINATES];
    ChainFlow flow_sums[2] = {{real_all(0), real_all(0)}, {real_all(0), real_all(0)}};
    Real stage_theta[MAX_COORDINATES];
    Real stage_omega[MAX_COORDINATES] = {0};
    const int count = model->count;
    for (int i = 0; i < count; i++) {
        stage_theta[i] = theta[i];
        stage_omega[i] = omega[i];
        theta_sums[0][i] = theta_sums[1][i] = real_all(0);
        omega_sums[0][i] = omega_sums[1][i] = real_all(0);
    }
    Real stage_t = t;
    for (int stage = 0; stage < 4; stage++) {
        const int part = stage == 1 || stage == 2;
        const Real ahead = fractions[stage] * dt;
        ChainSolution solution;
        chain_equations_solve(model, stage_theta, stage_omega, stage_t, &solution);
        for (int i = 0; i < count; i++) {
            theta_sums[part][i] += stage_omega[i];
            omega_sums[part][i] += solution.alpha[i];
            stage_theta[i] = theta[i] + ahead * stage_omega[i];
            stage_omega[i] = omega[i] + ahead * solution.alpha[i];
        }
        flow_sums[part].heat += solution.heating;
        flow_sums[part].work += solution.power;
        stage_t = t + ahead;
    }

    const Real sixth = dt * (1.0 / 6.0);
    for (int i = 0; i < count; i++) {
        theta[i] += sixth * (theta_sums[0][i] + 2.0 * theta_sums[1][i]);
        omega[i] += sixth * (omega_sums[0][i] + 2.0 * omega_sums[1][i]);
    }
    return (ChainFlow){sixth * (flow_sums[0].heat + 2.0 * flow_sums[1].heat),
                       sixth * (flow_sums[0].work + 2.0 * flow_sums[1].work)};
}
