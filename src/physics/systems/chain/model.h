// The equations, the energy and the momenta of a chain, one pendulum at a time.
#pragma once

#include "physics/pendulum.h"
#include "physics/systems/chain/equations.h"

// The kinetic energy is ½ Σ mass[i][j] cos(θi − θj) ωi ωj, and the potential is
// Σ stiffness[i] (1 − cos θi).
typedef struct {
    double mass[MAX_BODIES][MAX_BODIES]; // kg·m²
    double stiffness[MAX_BODIES];        // J
} ChainMatrices;

// Sets the ChainConstant list as far as the pendulum's last body.
void chain_model_constants(const Pendulum *pendulum, double *constants);

ChainModel chain_model(const Pendulum *pendulum);
ChainMatrices chain_model_matrices(const Bodies *bodies);
Energy chain_model_energy(const Bodies *bodies, const State *state);

// Of each angle, J·s.
void chain_model_momenta(const Bodies *bodies, const State *state, double *momenta);

// Their change with a small displacement, `vector`, of the state.
void chain_model_momenta_change(const Bodies *bodies, const State *state, const State *vector,
                                double *changes);
