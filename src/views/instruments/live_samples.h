// The live pendulum's own points of a stroboscopic section, since its last change in mid-swing.
#pragma once

#include "views/common/frame.h"

enum { LIVE_SAMPLES = 2048 };

typedef struct {
    DataPoint points[LIVE_SAMPLES]; // a ring of the latest, as cycle_samples_point gives them
    size_t count;                   // in all
    int64_t next;                   // the first moment of the history not yet looked at
    uint64_t revisions;             // of the experiment
    double origin;                  // s, of its run
} LiveSamples;

// Brings them up to date with the history, which after a rewind reaches past the shown time.
const LiveSamples *live_samples_update(Frame *frame);
