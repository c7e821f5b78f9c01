// Where the live pendulum has crossed the Poincaré section so far.
#pragma once

#include "views/common/frame.h"

enum { LIVE_CROSSINGS = 512 };

typedef struct {
    DataPoint points[LIVE_CROSSINGS]; // a ring of the latest, as section_point gives them
    size_t count;                     // in all
    int64_t next;                     // the first moment of the history not yet looked at
    uint64_t revisions;               // of the experiment
} LiveCrossings;

// Brings them up to date with the history, which after a rewind reaches past the shown time.
const LiveCrossings *live_crossings_update(Frame *frame);
