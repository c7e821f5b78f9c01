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

// Threadless if the platform has no threads.
PhysicsThread *physics_thread_start(Error *error);
// Nothing moves but in the caller's slices.
PhysicsThread *physics_thread_start_threadless(void);
// Frees either kind.
void physics_thread_stop(PhysicsThread *physics);

// Advances the run toward the clock, for a few milliseconds at most. True if more is due at once.
// The thread calls it in a loop.
bool physics_thread_slice(PhysicsThread *physics);

// Call it each frame before physics_thread_collect. If there is no thread, it does the slices.
void physics_thread_catch_up(PhysicsThread *physics);

void physics_thread_order(PhysicsThread *physics, const Run *run, Pace pace);

// Lets the clock run at this share of the ordered speed, from 0 to 1, through all later orders.
void physics_thread_slow(PhysicsThread *physics, double share);

// Brings the experiment up to date, and shows the present time. Returns the share of the ordered
// speed that is being kept, 1 when all is well.
double physics_thread_collect(PhysicsThread *physics, Experiment *experiment);
