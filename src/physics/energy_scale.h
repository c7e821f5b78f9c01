// The yardstick of energy errors, for a system of hinged bodies.
#pragma once

#include "physics/pendulum.h"

#include <math.h>

// As pendulum_energy_scale, given the pendulum's scales and its energy.
static inline double energy_scale_of(const Scales *scales, Energy energy) {
    const double above = energy.kinetic + energy.potential - scales->lowest_potential;
    // Less than this is the rounding of a pendulum that rests at 360°, or on a negative potential.
    const double least = (scales->lowest_potential < 0 ? 1e-7 : 1e-14) * scales->potential;
    return fmax(above, fmax(least, 1e-200));
}
