// What shakes a pendulum: a torque on its upper body and a moving pivot, both as cos φ.
#pragma once

#include "physics/planar.h"
#include "physics/real_drive.h"

#include <stdbool.h>

// rad in a step, past which it cannot follow a driven motion: ten times what the automatic step
// plans for.
#define DRIVE_LARGEST_TURN 0.5

// φ = rate × t + phase + shift. A zeroed one does nothing.
typedef struct {
    double torque; // N·m
    Planar shake;  // m, with y up
    double rate;   // rad/s
    double phase;  // rad
    double shift;  // rad, from changes of the rate in mid-swing
} Drive;

// Whether any of its amplitudes is other than zero.
static inline bool drive_acts(const Drive *drive) {
    return drive->torque != 0 || drive->shake.x != 0 || drive->shake.y != 0;
}

double drive_period(const Drive *drive);          // s
double drive_phase(const Drive *drive, double t); // φ, rad, not wrapped

// Sets the shift of a drive that replaces `before` at time `t` (s), so that a new rate keeps φ.
void drive_carry_on(Drive *drive, const Drive *before, double t);

// Where the pivot is in the room, m. Positions and energies are all in the pivot's own frame.
Planar drive_pivot(const Drive *drive, double t);
Planar drive_pivot_velocity(const Drive *drive, double t);     // m/s
Planar drive_pivot_acceleration(const Drive *drive, double t); // m/s²

// Gravity `g` less the pivot's acceleration: what every mass feels in that frame, m/s², with y up.
Planar drive_gravity(const Drive *drive, double g, double t);

double drive_torque(const Drive *drive, double t); // N·m

// The pivot's largest acceleration, m/s².
double drive_shake_acceleration(const Drive *drive);

static inline RealCycle drive_cycle(const Drive *drive) {
    return (RealCycle){drive->rate, drive->phase + drive->shift};
}

// What it does to the angle of `body` (from 0). `moment` (kg·m) is that body's mass times its
// centre, plus all the mass beyond it times its length.
static inline RealPush drive_push(const Drive *drive, int body, double moment) {
    const double per_metre = moment * (drive->rate * drive->rate);
    return (RealPush){body == 0 ? drive->torque : 0, per_metre * drive->shake.x,
                      per_metre * drive->shake.y};
}
