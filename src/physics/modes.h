// Normal modes: the two small swings in which both bodies keep time. Friction and gyro are left
// out.
#pragma once

#include "physics/model.h"

enum { MODE_COUNT = 2 };

typedef struct {
    double omega;  // rad/s
    double period; // s
    double ratio;  // θ2/θ1
} Mode;

typedef struct {
    Mode mode[MODE_COUNT]; // the slower first
    double beat_period;    // s, in which the faster gains one swing
} Modes;

// The model must hang stably: d > 0 and e > 0.
Modes modes_of(const Model *model);

// The small-angle energy (J) that `state` has in one mode.
double modes_energy(const Model *model, Mode mode, State state);

// A start from rest with `share` (0 to 1) of its energy in the faster mode, in which neither body
// swings beyond `amplitude` (rad).
State modes_start(const Model *model, double share, double amplitude);
