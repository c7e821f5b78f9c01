// Lagrange's equations of the first kind: four coordinates, and a multiplier for each rod.
//
// For two point masses only. The motion lives in `particles`; the angles merely follow it.
#pragma once

#include "physics/pendulum.h"
#include "physics/two_link/model.h"

void cartesian_place_particles(const Pendulum *pendulum, Motion *motion);
void cartesian_step(const Pendulum *pendulum, Motion *motion, double t);

// N/m, for the constraints ½ (|rod|² − l²) = 0. Times its rod's length, each is a tension.
LinkPair cartesian_multipliers(const Pendulum *pendulum, const Motion *motion, double t);
void cartesian_tensions(const Pendulum *pendulum, const Motion *motion, double t, double *tensions);
