#include "physics/systems/chain/model.h"

void chain_model_constants(const Pendulum *pendulum, double *constants) {
    const Bodies *bodies = &pendulum->bodies;
    const Drive *drive = &pendulum->drive;
    constants[CHAIN_G] = bodies->g;
    constants[CHAIN_FRICTION1] = bodies->friction1;
    constants[CHAIN_FRICTION2] = bodies->friction2;
    constants[CHAIN_GYRO] = bodies->gyro;
    constants[CHAIN_TORQUE] = drive->torque;
    constants[CHAIN_SHAKE_X] = drive->shake.x;
    constants[CHAIN_SHAKE_Y] = drive->shake.y;
    constants[CHAIN_RATE] = drive->rate;
    constants[CHAIN_PHASE] = drive_cycle(drive).phase;
    for (int i = 0; i < bodies->count; i++) {
        double *body = constants + chain_constants_of_body(i);
        body[CHAIN_MASS] = bodies->body[i].mass;
        body[CHAIN_LENGTH] = bodies->body[i].length;
        body[CHAIN_CENTRE] = bodies->body[i].centre;
        body[CHAIN_INERTIA] = bodies->body[i].inertia;
    }
}

ChainModel chain_model(const Pendulum *pendulum) {
    double constants[CHAIN_CONSTANTS] = {0};
    chain_model_constants(pendulum, constants);
    ChainModel model;
    chain_equations_model(constants, pendulum->bodies.count, drive_acts(&pendulum->drive), &model);
    return model;
}

ChainMatrices chain_model_matrices(const Bodies *bodies) {
    ChainMatrices matrices = {0};
    double beyond = 0; // kg
    for (int i = bodies->count - 1; i >= 0; i--) {
        const Body *body = &bodies->body[i];
        const double lever = body->mass * body->centre + beyond * body->length;
        matrices.stiffness[i] = bodies->g * lever;
        matrices.mass[i][i] = body_joint_inertia(body) + beyond * body->length * body->length;
        for (int j = 0; j < i; j++) {
            matrices.mass[i][j] = bodies->body[j].length * lever;
            matrices.mass[j][i] = matrices.mass[i][j];
        }
        beyond += body->mass;
    }
    return matrices;
}

Energy chain_model_energy(const Bodies *bodies, const State *state) {
    Energy energy = {0};
    Planar joint_velocity = {0, 0};
    double joint_height = 0; // m above hanging
    for (int i = 0; i < bodies->count; i++) {
        const Body *body = &bodies->body[i];
        const double omega = state->v[i];
        // Half angles: 1 − cos θ itself would lose every digit of a tiny swing.
        const SinCos half = real_sincos(0.5 * state->q[i]);
        const double rise = 2 * half.sine * half.sine;
        const Planar per_metre = {omega * (1 - rise), omega * (2 * half.sine * half.cosine)};
        const Planar velocity = planar_moved(joint_velocity, per_metre, body->centre);
        energy.kinetic +=
            0.5 * (body->mass * planar_dot(velocity, velocity) + body->inertia * omega * omega);
        energy.potential += bodies_weight(bodies, i) * (joint_height + body->centre * rise);
        joint_velocity = planar_moved(joint_velocity, per_metre, body->length);
        joint_height += body->length * rise;
    }
    return energy;
}

void chain_model_momenta_change(const Bodies *bodies, const State *state, const State *vector,
                                double *changes) {
    const ChainMatrices matrices = chain_model_matrices(bodies);
    Planar directions[MAX_BODIES];
    for (int i = 0; i < bodies->count; i++) {
        directions[i] = planar_rod(1, state->q[i]);
    }
    for (int i = 0; i < bodies->count; i++) {
        changes[i] = 0;
        for (int j = 0; j < bodies->count; j++) {
            const double cosine = planar_dot(directions[i], directions[j]);
            const double sine = planar_dot(directions[i], planar_turned(directions[j]));
            const double turned = sine * (vector->q[i] - vector->q[j]);
            changes[i] += matrices.mass[i][j] * (cosine * vector->v[j] - turned * state->v[j]);
        }
    }
}

void chain_model_momenta(const Bodies *bodies, const State *state, double *momenta) {
    // They are linear in the spins.
    State spins = {0};
    for (int i = 0; i < bodies->count; i++) {
        spins.v[i] = state->v[i];
    }
    chain_model_momenta_change(bodies, state, &spins, momenta);
}
