// A motion with small displacements from it, and the linearized equations that move them.
#pragma once

#include "physics/pendulum.h"

enum { MAX_TANGENT_VECTORS = 2 * MAX_COORDINATES };

typedef struct {
    State state;
    double work;                        // J put in so far by forces that depend on the time
    State vectors[MAX_TANGENT_VECTORS]; // two for each coordinate; each holds δq and δv
    double momentum_unit;               // the momentum (J·s) that counts as much as 1 rad
} Tangent;

struct TangentEquations {
    // Given the state, sets independent vectors and the momentum unit. `pace` (rad/s) weighs rates
    // against positions.
    void (*start)(const Pendulum *pendulum, double pace, Tangent *tangent);
    // One RK4 step of `pendulum->dt` from time `t` (s). The state gets the same bits as a run's.
    void (*step)(const Pendulum *pendulum, Tangent *tangent, double t);
    // The change of each coordinate's momentum that goes with the displacement `vector`.
    void (*momenta)(const Pendulum *pendulum, const State *state, const State *vector,
                    double *momenta);
};
