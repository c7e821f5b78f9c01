// Two hinged bodies, reduced to the five coefficients of their equations. SI units and radians.
//
// Angles are absolute, from straight down, counter-clockwise positive.
#pragma once

#include <stdbool.h>

typedef struct {
    double m1, m2;               // kg
    double l1, l2;               // m, joint to end
    double c1, c2;               // m, joint to centre of mass
    double i1, i2;               // kg·m², about the centre of mass
    double g;                    // m/s²
    double friction1, friction2; // N·m·s, at the pivot and the elbow
    double gyro;                 // N·m·s, a coupling that does no work
} Bodies;

typedef struct {
    double a, b, c;      // kg·m²: the mass matrix is [a, c cos Δ; c cos Δ, b]
    double d, e;         // J: the potential is d (1 − cos θ1) + e (1 − cos θ2)
    double det;          // a b − c², summed from positive terms so that nothing cancels
    double b1, b2, gyro; // N·m·s
} Model;

typedef struct {
    double theta1, theta2; // rad, not wrapped
    double omega1, omega2; // rad/s
} State;

// One value for each joint.
typedef struct {
    double upper, lower;
} Joints;

typedef struct {
    double kinetic, potential; // J; the potential is zero when hanging
} Energy;

Model model_of(const Bodies *bodies);

// Whether any force depends on the spins. Without one, the step takes a shorter path.
bool model_has_coupling(const Model *model);

Energy model_energy(const Model *model, State state);

// Energy above the lowest possible, J: the yardstick of energy errors. Never zero.
double model_energy_scale(const Model *model, State state);

Joints model_accelerations(const Model *model, State state); // rad/s²
Joints model_momenta(const Model *model, State state);       // J·s

// The step for `dt = auto`, s: 1 ms, halved until it resolves the fastest motion possible.
double model_auto_step(const Model *model, State state);

// Distance between two states, with angle differences wrapped to ±π.
double state_separation(State a, State b);

// Whether an angle differs by 1° or more.
bool state_parted(State a, State b);

// The state a `fraction` of the way between two that are `span` seconds apart (cubic Hermite).
State state_between(State from, State to, double span, double fraction);
