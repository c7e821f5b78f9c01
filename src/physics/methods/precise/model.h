// The precise method's constants and start, from values with 32 digits.
#pragma once

#include "physics/pendulum.h"

// As a Body. Its start is in degrees, so that 180° is exactly upright.
typedef struct {
    DoubleDouble mass, length, centre, inertia;
    DoubleDouble angle, spin; // °, °/s
} PreciseBodyValues;

// As in Bodies. Those that the pendulum lacks are ignored.
typedef struct {
    PreciseBodyValues body[PRECISE_BODIES];
    DoubleDouble g, friction1, friction2, gyro;
    DoubleDouble dt; // s
} PreciseValues;

// Takes the pendulum's doubles as exact. Its step must be set.
void precise_prepare(Pendulum *pendulum, const State *start);

// Then takes `values` in their place: those of which the doubles are roundings.
void precise_refine(Pendulum *pendulum, const PreciseValues *values);

// Of a body at this `angle` (rad) and `spin` (rad/s).
PreciseDirection precise_direction(double angle, double spin);
