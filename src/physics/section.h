// What a system must know for its Poincaré section: the surface on which the first coordinate, an
// angle, passes zero going forward. A point on it is the position and momentum of the second.
#pragma once

#include "physics/pendulum.h"

// Energies are in J, and positions and momenta in the second coordinate's SI units.
struct SectionGeometry {
    // The position of least energy, for a length. NULL for an angle, where it is zero.
    double (*rest)(const Pendulum *pendulum);
    // The farthest from there that an energy above zero allows; at most π for an angle.
    double (*reach)(const Pendulum *pendulum, double energy);
    // The largest size of the momentum at this position; 0 beyond the reach.
    double (*momentum_limit)(const Pendulum *pendulum, double energy, double position);
    double (*momentum)(const Pendulum *pendulum, const State *state);
    // The state at a point whose momentum is within the limit.
    State (*state_at)(const Pendulum *pendulum, double energy, double position, double momentum);
    // A simple start that has this energy, on the section or not.
    State (*start_with)(const Pendulum *pendulum, double energy);
};
