// The coordinates of any pendulum, and their rates. SI units and radians.
//
// Angles are absolute, from straight down, counter-clockwise positive.
#pragma once

#include "physics/state_data.h"

#include <stdbool.h>

typedef enum { VARIABLE_POSITION, VARIABLE_RATE, VARIABLE_MOMENTUM, VARIABLE_KINDS } VariableKind;

// One axis of phase space, such as the rate of the second coordinate.
typedef struct {
    VariableKind kind;
    int coordinate; // from 0
} Variable;

typedef struct {
    bool is_angle;                       // else a length, which does not wrap
    const char *symbols[VARIABLE_KINDS]; // "θ₁", "ω₁", "p₁"
    const char *units[VARIABLE_KINDS];   // "rad", "rad/s", "J·s"
    const char *columns[VARIABLE_KINDS]; // in tables: "theta1_rad", "omega1_rad_s", "p1_Js"
    const char *force_column;            // "torque1_Nm"
} Coordinate;

typedef struct {
    int count;
    const Coordinate *list; // a constant table
    // Above 0 for the coordinates of physics/polar.h. States are then compared and joined in the
    // plane, where this distance (m) counts as 1 rad.
    double polar_radius;
} Coordinates;

// θ1, θ2 and so on: one angle for each of `count` hinged bodies.
Coordinates state_angles(int count);

// The position of one coordinate, within ±π if it is an angle.
double state_wrapped(Coordinates coordinates, const State *state, int coordinate);

// The distance between two states in phase space, with angle differences wrapped to ±π.
double state_separation(Coordinates coordinates, const State *a, const State *b);

// The largest difference in any angle (rad, within π) or length (m). For polar coordinates, the
// distance between the bobs over the polar radius.
double state_gap(Coordinates coordinates, const State *a, const State *b);

// Whether that gap is 1° or more.
bool state_parted(Coordinates coordinates, const State *a, const State *b);

// The state a `fraction` of the way between two that are `span` seconds apart (cubic Hermite).
State state_between(Coordinates coordinates, const State *from, const State *to, double span,
                    double fraction);

// The sum of the sizes of all rates; for polar coordinates, about the speed over the radius.
double state_total_rate(Coordinates coordinates, const State *state);
