// The spring pendulum: a point mass whose coordinates are its angle and the spring's length.
#pragma once

#include "physics/pendulum.h"

extern const SystemType spring_system;

// The spring's own energy at this `length` (m), J.
double spring_elastic_energy(const Pendulum *pendulum, double length);

// How far (m) `energy` (J) can take the length to either side of hanging.
double spring_amplitude(const Pendulum *pendulum, double energy);
