// The physics thread: advances a run in whole steps, in time with the clock.
//
// It is given a copy of the run and hands copies back, so its lock is held only to copy. A new
// order replaces the one before, along with whatever that one had produced and nobody had taken.
#pragma once

#include "sim/experiment.h"

typedef struct PhysicsThread PhysicsThread;

typedef struct {
    double speed;    // simulated seconds to a second; 0 holds, and the thread sleeps
    double until;    // s, where to stop; or INFINITY
    bool keep_clock; // the run carries on from the last one, so time should not hitch
} Pace;

PhysicsThread *physics_thread_start(Error *error);
void physics_thread_stop(PhysicsThread *live);

void physics_thread_order(PhysicsThread *live, const Run *run, Pace pace);

// Brings the experiment up to date, and shows the present time. Returns the share of the ordered
// speed that is being kept, 1 when all is well.
double physics_thread_collect(PhysicsThread *live, Experiment *experiment);
