// The physics thread: advances a run in whole steps, in time with the clock.
//
// It is given a copy of the run and hands copies back, so its lock is held only to copy. A new
// order replaces the one before, along with whatever that one had produced and nobody had taken.
#pragma once

#include "sim/experiment.h"

typedef struct Live Live;

typedef struct {
    double speed;    // simulated seconds to a second; 0 holds, and the thread sleeps
    double until;    // s, where to stop; or INFINITY
    bool keep_clock; // the run carries on from the last one, so time should not hitch
} LivePace;

Live *live_start(Error *error);
void live_stop(Live *live);

void live_order(Live *live, const Run *run, LivePace pace);

// Brings the experiment up to date, and shows the present time. Returns the share of the ordered
// speed that is being kept, 1 when all is well.
double live_collect(Live *live, Experiment *experiment);
