// The simple pendulum: body 1 alone, by any method in angles. θ2 and ω2 stay zero.
#pragma once

#include "physics/motion.h"

// `bodies` without the lower one, which shrinks to a massless point at the end of the upper.
Bodies simple_bodies(Bodies bodies);

// The second angle is left uncoupled and at rest, so that the common equations serve.
Model simple_model(const Bodies *bodies);

void simple_begin(const Pendulum *pendulum, Motion *motion, double t);
void simple_step(const Pendulum *pendulum, Motion *motion, double t);

// Periods in s, without friction. INFINITY without gravity.
double simple_small_period(const Model *model);
// Of the swing through `state`, or of one turn if it goes over the top. INFINITY on the separatrix.
double simple_period(const Model *model, State state);

// The spin (rad/s) at `theta` (rad) that just reaches the top.
double simple_separatrix(const Model *model, double theta);
