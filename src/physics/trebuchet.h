// A trebuchet: body 1 is the beam with its counterweight, and mass 2 the shot in its sling.
//
// The sling is taken as a rod and the ground as absent until the release; the first moment at
// which that matters is noted as a fault. A shot that lands stops, and its energy becomes heat.
#pragma once

#include "physics/motion.h"

// NaN throughout until the shot has left.
typedef struct {
    double time;         // s
    double speed;        // m/s
    double launch_angle; // rad above the horizontal
    double range;        // m, x at the landing; NaN for a release under the ground
    double efficiency;   // the shot's kinetic energy over the stored energy
} Throw;

void trebuchet_begin(const Pendulum *pendulum, Motion *motion, double t);
void trebuchet_step(const Pendulum *pendulum, Motion *motion, double t);
Energy trebuchet_energy(const Pendulum *pendulum, const Motion *motion);
Readings trebuchet_read(const Pendulum *pendulum, const Motion *motion, double t);

// What the counterweight can still give (J) at beam angle `theta1` (rad).
double trebuchet_stored(const Bodies *bodies, double theta1);

// What is wrong with a loaded trebuchet in this state.
ThrowFault trebuchet_fault(const Pendulum *pendulum, State state);

Throw trebuchet_throw(const Pendulum *pendulum, const Shot *shot);
