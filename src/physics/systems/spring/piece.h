// The pieces into which a spring pendulum's step is split, and the two ways to take one.
#pragma once

#include "physics/pendulum.h"
#include "physics/polar.h"

typedef struct {
    const Pendulum *pendulum;
    State *state;
    State *vectors; // small displacements, which the linearized equations move with the state
    int vector_count;
} SpringMotion;

// The drive at one time, for each kilogram of the bob.
typedef struct {
    Planar shaking; // m/s², with y up: what the pivot's motion adds to gravity
    double torque;  // m²/s²
} SpringDrive;

static inline SpringDrive spring_piece_drive(const Pendulum *pendulum, double t) {
    if (!drive_acts(&pendulum->drive)) {
        return (SpringDrive){{0, 0}, 0};
    }
    return (SpringDrive){drive_gravity(&pendulum->drive, 0, t),
                         drive_torque(&pendulum->drive, t) / pendulum->bodies.body[0].mass};
}

// Each advances by `h` from time `t` (s), and returns the heat and work for each kilogram.

// RK4 in the plane, where a straight line past the pivot is no harder than any other.
EnergyFlow spring_piece_explicit(const SpringMotion *motion, double t, double h);

// Radau IIA of order 5 in the angle and the length. It is stable however quickly friction stops
// the spin, which near the pivot it does without limit.
EnergyFlow spring_piece_implicit(const SpringMotion *motion, double t, double h);
