// What takes a pass over a whole recording to know, kept until the recording or the model changes.
#pragma once

#include "sim/race.h"
#include "views/common/frame.h"

enum { OVERVIEW_BINS = 256, OVERVIEW_PARTED_DEG = 10 };

typedef struct {
    size_t frames, lost;
    // The rest needs a fit.
    double largest[MAX_RODS];    // rad, of each angle within ±π
    bool lost_in[OVERVIEW_BINS]; // equal parts of the timeline
    double parted_at;            // s, when the model is 10° off; INFINITY if it never is
} Overview;

// A recording must be open.
const Overview *overview_of(Frame *frame);

bool overview_is_lost(const Recording *recording, size_t index);

// The larger difference of the two angles between the model and a frame, in degrees. NaN where
// either is not known.
double overview_difference(const Race *race, size_t index);
