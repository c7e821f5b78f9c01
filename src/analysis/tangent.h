// A motion and four small displacements from it, moved by the linearized equations and kept
// orthonormal (Benettin et al. 1980; Wolf et al. 1985).
#pragma once

#include "physics/model.h"

enum { TANGENT_SIZE = 4 };

typedef struct {
    State state;
    double vectors[TANGENT_SIZE][TANGENT_SIZE]; // each δθ1, δθ2, δω1, δω2
    double growth[TANGENT_SIZE];                // logarithm of each one's stretch so far
    double momentum_unit;                       // J·s that count as much as 1 rad
} Tangent;

// `pace` (rad/s) weighs spins against angles.
Tangent tangent_start(const Model *model, State start, double pace);

// One RK4 step of `dt` (s). The state moves bit for bit as a run's does.
void tangent_step(Tangent *tangent, const Model *model, double dt);

// Gram–Schmidt, which adds to `growth`.
void tangent_orthonormalize(Tangent *tangent, const Model *model);
