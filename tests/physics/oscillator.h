// A system for tests only, unlike any real one: three coordinates, of which the last is a length, a
// force that depends on the time, and no faster step than the general one.
//
// Each coordinate is a separate damped oscillator, driven at one frequency:
//     inertia q'' + friction1 q' + stiffness q = force cos(frequency t)
// The angles are those of two point masses with small-angle gravity, and the length stretches the
// second rod. Masses, lengths, g and friction1 may be changed, followed by pendulum_prepare.
#pragma once

#include "physics/pendulum.h"

enum {
    OSCILLATOR_COORDINATES = 3,
    OSCILLATOR_LENGTH = 2
}; // the count, and the index of the length

extern const SystemType oscillator_system;

// Ready to step by RK4, with steps of `dt` (s).
Pendulum oscillator_pendulum(double dt);

// A start in which no two entries are alike, and none is zero.
State oscillator_start(void);

// The exact state at time `t` (s) of a motion that had `start` at time 0.
State oscillator_exact(const Pendulum *pendulum, const State *start, double t);
