// Keeps a motion's tangent vectors orthonormal, and adds up how much each was stretched (Benettin
// et al. 1980; Wolf et al. 1985). The pendulum must have TRAIT_CHAOS.
#pragma once

#include "physics/tangent.h"

// Two for each coordinate.
int tangent_vector_count(const Pendulum *pendulum);

// Orthonormal vectors at `start`. `pace` (rad/s) weighs rates against positions.
void tangent_start(Tangent *tangent, const Pendulum *pendulum, const State *start, double pace);

// Gram–Schmidt. Adds the logarithm of each vector's stretch to its entry of `growth`.
void tangent_orthonormalize(Tangent *tangent, const Pendulum *pendulum, double *growth);
