// A projectile's parabola under gravity `g` (m/s², above zero), without drag.
#pragma once

#include "physics/planar.h"

// A point on the parabola.
typedef struct {
    double t; // s
    Planar place, velocity;
} Flight;

// The same parabola at an earlier or later time `t` (s).
Flight flight_at(Flight flight, double g, double t);

// Where it comes down on the ground, `depth` (m) below the pivot. From below that, where it is.
Flight flight_landing(Flight flight, double g, double depth);
