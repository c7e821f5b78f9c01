// Normal modes: the small swings in which all coordinates keep time. Friction and gyro are left
// out.
#pragma once

#include "physics/pendulum.h"

typedef struct {
    double omega;                  // rad/s
    double period;                 // s
    double shape[MAX_COORDINATES]; // each coordinate over the first that moves
} Mode;

typedef struct Modes {
    int count;                    // one for each coordinate
    Mode mode[MAX_COORDINATES];   // the slowest first
    double beat_period;           // s, in which the second gains a swing on the first, if any
    double rest[MAX_COORDINATES]; // m: where a length hangs, from which its position counts
    // The small-angle equations are mass × accelerations = −stiffness × positions.
    double mass[MAX_COORDINATES][MAX_COORDINATES];      // kg·m²
    double stiffness[MAX_COORDINATES][MAX_COORDINATES]; // N·m
    double largest_fold; // rad: the most that neighbouring angles may differ in a small swing
} Modes;

// The pendulum must have TRAIT_MODES. Unless it hangs stably, only the matrices mean anything.
Modes modes_of(const Pendulum *pendulum);

// Whether the pendulum has any friction or gyro for the modes to leave out.
bool modes_leave_out_forces(const Pendulum *pendulum);

// The small-angle energy (J) that `state` has in one mode.
double modes_energy(const Modes *modes, Coordinates coordinates, int mode, const State *state);

// Fills each mode's share (0 to 1) of the small-angle energy. False if `state` is at rest.
bool modes_shares(const Modes *modes, Coordinates coordinates, const State *state, double *shares);

// A start from rest with these `shares` of its energy in the modes, in which no coordinate swings
// beyond `amplitude`: in rad, or for a length, in lengths at rest.
State modes_start(const Modes *modes, const double *shares, double amplitude);

// The same with a swing of 10°, or less where that would fold a joint too far to be small.
State modes_small_start(const Modes *modes, const double *shares);

// To second order, the farthest (m) that `energy` (J) can carry the end to one side.
double modes_sway(const Modes *modes, const Bodies *bodies, double energy);
