#include "physics/drive_reach.h"

#include <math.h>

#define PUMPING_S 60.0

// Within a quarter, from below. cbrt would differ by libm.
static double rough_cube_root(double x) {
    double root = 1;
    while (root * root * root < x) {
        root *= 16;
    }
    while (root * root * root > x && root > 1e-30) {
        root *= 0.8;
    }
    return root;
}

// The sum of each mass times its distance from the pivot, with the bodies in line; kg·m.
static double total_moment(const Bodies *bodies) {
    double moment = 0;
    double joint = 0;
    for (int i = 0; i < bodies->count; i++) {
        moment += bodies->body[i].mass * (joint + fabs(bodies->body[i].centre));
        joint += bodies->body[i].length;
    }
    return moment;
}

// Of the upper body with the others as a point at its end, kg·m².
static double upper_inertia(const Bodies *bodies) {
    const Body *upper = &bodies->body[0];
    const double carried = bodies_total_mass(bodies) - upper->mass;
    return body_joint_inertia(upper) + carried * upper->length * upper->length;
}

// About the fastest that any body spins with this `energy` (J), rad/s. A body can turn about its
// middle, and a light one before it gives way.
static double fastest_spin(const Bodies *bodies, double energy) {
    double inertia = INFINITY;
    for (int i = 0; i < bodies->count; i++) {
        const Body *body = &bodies->body[i];
        const double share = i > 0 ? fmin(1, bodies->body[i - 1].mass / body->mass) : 1;
        inertia = fmin(inertia, 0.25 * share * body_joint_inertia(body));
    }
    return sqrt(2 * energy / inertia);
}

double drive_reach_energy(const Pendulum *pendulum, const State *state) {
    const Bodies *bodies = &pendulum->bodies;
    const Drive *drive = &pendulum->drive;
    const double inertia = upper_inertia(bodies);
    const double moment = total_moment(bodies);
    const double shaking = moment * drive_shake_acceleration(drive); // N·m
    const double torque = fabs(drive->torque);

    // However weak, a drive at resonance can lift the pendulum to the top.
    double energy = fmax(pendulum_energy_scale(pendulum, state), 2 * moment * bodies->g);

    // The torque spins it up for half a cycle, or until friction balances it.
    const double spin = torque / fmax(0.5 * inertia * drive->rate, bodies->friction1);
    energy += 0.5 * inertia * spin * spin;

    // One coordinate is held by regular orbits to what the shake can lift it by.
    if (pendulum->coordinates.count == 1) {
        return energy + 2 * shaking;
    }

    // A drive far faster than any body only makes them tremble, at about the pivot's speed.
    const double speed_squared = drive->rate * drive->rate * planar_dot(drive->shake, drive->shake);
    const double trembling = energy + bodies_total_mass(bodies) * speed_squared;
    if (fastest_spin(bodies, trembling) < 0.5 * drive->rate) {
        return trembling;
    }

    // Otherwise they stay chaotic at any energy, and gain it as in a random walk for as long as
    // friction allows: spin³ grows as torque² × time.
    const double lasting = inertia / fmax(inertia / PUMPING_S, bodies->friction1);
    const double kick = (torque + shaking) / inertia;
    const double walked = rough_cube_root(kick * kick * lasting);
    return energy + 2 * shaking + 0.5 * inertia * walked * walked;
}
