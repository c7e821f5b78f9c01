// The simple pendulum: one body, whose period is timed as it swings.
#pragma once

#include "physics/pendulum.h"

extern const SystemType simple_system;

// Periods in s, without friction. INFINITY without gravity.
double simple_small_period(const Pendulum *pendulum);
// Of the swing through `state`, or of one turn if it goes over the top. INFINITY on the separatrix.
double simple_period(const Pendulum *pendulum, const State *state);

// The rate (rad/s) or the momentum (J·s) at the bottom that just reaches the top.
double simple_escape(const Pendulum *pendulum, VariableKind kind);

typedef struct {
    double theta; // rad
    double speed; // over the escape speed
} LevelPoint;

// A point on the curve of equal energy whose speed at the bottom is `share` of the escape speed.
// `phase` goes from −π/2 at its left end to π/2 at its right; even steps keep the ends round.
LevelPoint simple_level_point(double share, double phase);
