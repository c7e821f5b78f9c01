// The methods by name, and the plain data that some of them keep in a pendulum or its motion.
#pragma once

#include "physics/methods/precise/data.h"
#include "physics/planar.h"

typedef enum {
    METHOD_RK4,
    METHOD_HALF_STEP,
    METHOD_EULER,
    METHOD_LINEAR,
    METHOD_CARTESIAN,
    METHOD_PRECISE,
    METHOD_COUNT
} Method;

// The exact solution of the small-angle equations over one step.
typedef struct {
    double step[4][4]; // takes θ1, θ2, ω1, ω2 from the start of a step to its end
    double hanging[2]; // rad: the whole turns from which the small angles count
} Propagator;

// The two point masses of the Cartesian method.
typedef struct {
    Planar place[2];    // m
    Planar velocity[2]; // m/s
} Particles;
