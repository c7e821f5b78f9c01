#include "physics/pendulum.h"

#include "physics/polar.h"

#include <math.h>

void pendulum_prepare(Pendulum *pendulum) {
    pendulum->traits = pendulum->system->traits;
    if (drive_acts(&pendulum->drive)) {
        pendulum->traits &= ~(unsigned)(TRAIT_MIRROR | TRAIT_TAYLOR);
    }
    pendulum->system->prepare(pendulum);
}

bool pendulum_has(const Pendulum *pendulum, unsigned traits) {
    return (pendulum->traits & traits) == traits;
}

bool pendulum_has_length(const Pendulum *pendulum) {
    return pendulum->coordinates.polar_radius > 0;
}

double pendulum_auto_step(const Pendulum *pendulum, const State *state) {
    return pendulum->system->auto_step(pendulum, state);
}

bool pendulum_outruns_step(const Pendulum *pendulum, const State *state, double dt) {
    if (!drive_acts(&pendulum->drive)) {
        return false;
    }
    // A polar angle turns at any rate near the pivot, so its system splits the step.
    const int checked = pendulum_has_length(pendulum) ? 0 : pendulum->coordinates.count;
    for (int i = 0; i < checked; i++) {
        if (pendulum->coordinates.list[i].is_angle &&
            !(fabs(state->v[i]) * dt <= DRIVE_LARGEST_TURN)) {
            return true;
        }
    }
    return pendulum->drive.rate * dt > DRIVE_LARGEST_TURN;
}

double pendulum_step_for_rate(double rate) {
    double dt = 1e-3;
    while (dt * rate > 0.05 && dt > 1e-30) {
        dt *= 0.5;
    }
    return dt;
}

void pendulum_begin(const Pendulum *pendulum, Motion *motion, double t) {
    pendulum->system->begin(pendulum, motion, t);
}

void pendulum_step(const Pendulum *pendulum, Motion *motion, double t) {
    pendulum->system->step(pendulum, motion, t);
}

Bodies pendulum_bodies_at(const Pendulum *pendulum, const State *state) {
    Bodies bodies = pendulum->bodies;
    if (pendulum_has_length(pendulum)) {
        bodies.body[0].length = state->q[POLAR_LENGTH];
        bodies.body[0].centre = state->q[POLAR_LENGTH];
    }
    return bodies;
}

Energy pendulum_energy(const Pendulum *pendulum, const Motion *motion) {
    return pendulum->system->energy(pendulum, motion);
}

Energy pendulum_start_energy(const Pendulum *pendulum, const State *state) {
    const Motion motion = {.state = *state};
    return pendulum_energy(pendulum, &motion);
}

double pendulum_energy_scale(const Pendulum *pendulum, const State *state) {
    return pendulum->system->energy_scale(pendulum, state);
}

bool pendulum_makes_heat(const Pendulum *pendulum) {
    return bodies_have_friction(&pendulum->bodies) || pendulum->system->strikes != NULL;
}

Readings pendulum_read(const Pendulum *pendulum, const Motion *motion, double t) {
    Readings readings = {.attached = pendulum->bodies.count};
    pendulum_pose(pendulum, motion, t, &readings.pose);
    pendulum->system->read(pendulum, motion, t, &readings);
    return readings;
}

void pendulum_pose(const Pendulum *pendulum, const Motion *motion, double t, Pose *pose) {
    pendulum->system->pose(pendulum, motion, t, pose);
}

double pendulum_variable(const Pendulum *pendulum, const Motion *motion, double t,
                         Variable variable) {
    switch (variable.kind) {
    case VARIABLE_POSITION:
        return motion->state.q[variable.coordinate];
    case VARIABLE_RATE:
        return motion->state.v[variable.coordinate];
    default:
        return pendulum_read(pendulum, motion, t).momenta[variable.coordinate];
    }
}

EnergyParts pendulum_energy_parts(const Pendulum *pendulum, const Motion *motion, double t) {
    if (pendulum->system->energy_parts) {
        return pendulum->system->energy_parts(pendulum, motion, t);
    }
    const Energy energy = pendulum_read(pendulum, motion, t).energy;
    return (EnergyParts){.count = 3,
                         .parts = {{"potential", ENERGY_POTENTIAL, energy.potential},
                                   {"kinetic", ENERGY_KINETIC, energy.kinetic},
                                   {"heat", ENERGY_HEAT, motion->heat}},
                         .lowest = pendulum->scales.lowest_potential};
}

void pendulum_centre_accelerations(const Pendulum *pendulum, const Motion *motion,
                                   const Readings *readings, Planar *accelerations) {
    if (pendulum_has_length(pendulum)) {
        accelerations[0] = polar_acceleration(&motion->state, readings->accelerations);
        return;
    }
    const Bodies *bodies = &pendulum->bodies;
    bodies_centre_accelerations(bodies, &motion->state, readings->accelerations, accelerations);
    // A body that has left its hinge falls freely until it lies still.
    for (int i = readings->attached; i < bodies->count; i++) {
        const Planar velocity = readings->pose.velocity[i];
        accelerations[i] = (Planar){0, planar_dot(velocity, velocity) > 0 ? -bodies->g : 0};
    }
}
