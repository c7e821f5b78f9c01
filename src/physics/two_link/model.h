// The energy, the momenta and the motion of two hinged bodies, one pendulum at a time and without a
// drive.
#pragma once

#include "physics/bodies.h"
#include "physics/energy.h"
#include "physics/two_link/coefficients.h"

// One value for each of the two.
typedef struct {
    double upper, lower;
} LinkPair;

TwoLinkModel two_link_model(const Bodies *bodies);

// Whether any force depends on the spins. Without one, the step takes a shorter path.
bool two_link_has_coupling(const TwoLinkModel *model);

Energy two_link_energy(const TwoLinkModel *model, const State *state);
LinkPair two_link_accelerations(const TwoLinkModel *model, const State *state); // rad/s²
LinkPair two_link_momenta(const TwoLinkModel *model, const State *state);       // J·s

// One RK4 step of any length `dt` (s). Returns the heat made, J.
double two_link_rk4(const TwoLinkModel *model, State *state, double dt);
