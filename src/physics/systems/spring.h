// The spring pendulum: a point mass whose coordinates are its angle and the spring's length.
#pragma once

#include "physics/pendulum.h"

extern const SystemType spring_system;

// The greatest length (m) that `energy` (J) allows at this `angle` (rad); 0 if it allows none.
double spring_longest(const Pendulum *pendulum, double energy, double angle);
