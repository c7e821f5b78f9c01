// The run as it was before the latest change, with its history, for undo to bring back.
#pragma once

#include "sim/experiment.h"

// A zeroed EndedRun holds none.
typedef struct {
    Experiment *experiment; // owned
    int64_t state;          // the index in Undo of the scene that it ran
    uint64_t starts;        // of the run that took its place
} EndedRun;

// Copies the experiment, unless it has not yet moved.
EndedRun ended_run_keep(const Experiment *experiment, int64_t state);
void ended_run_destroy(EndedRun *ended);

// Whether it is the run of that state, and `present` is still the run that took its place.
bool ended_run_belongs_to(const EndedRun *ended, int64_t state, const Experiment *present);

// Puts it back in place of `present`, and is then empty. False, with nothing changed, if it is not
// a run of `scene` or can no longer be put back.
bool ended_run_restore(EndedRun *ended, const Scene *scene, Experiment *present);
