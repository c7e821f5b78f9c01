// Sixteen undriven double pendulums, laid out so that vector instructions can move them along their
// Taylor series. Each lane takes a step of its own length, and moves bit for bit as it would alone.
#pragma once

#include "physics/lanes.h"

#include <stdint.h>

enum { TAYLOR_LANE_ORDER = 16, TAYLOR_LANE_BODIES = 2 };

// A body's event at which stepping stops.
typedef enum {
    TAYLOR_WATCH_NOTHING,
    TAYLOR_WATCH_TOP,     // it passes straight up
    TAYLOR_WATCH_BOTTOM,  // or straight down
    TAYLOR_WATCH_TURNING, // its spin changes sign
} TaylorWatch;

typedef struct {
    LaneValues coupling, gravity, drags[TAYLOR_LANE_BODIES]; // as in TaylorBody
    LaneValues sine, cosine, spin;                           // as in TaylorDirection
    // Of the last step: where it began, and whether it may hold an event (the sign bit).
    LaneValues sine_before, cosine_before;
    uint64_t alerts[LANE_COUNT];
    LaneValues across[TAYLOR_LANE_ORDER + 1]; // its series, if stepping stopped for a lane
    TaylorWatch watch;
} TaylorLaneBody;

typedef struct {
    TaylorLaneBody body[TAYLOR_LANE_BODIES];
    LaneValues det;       // as in TaylorModel
    LaneValues tolerance; // rad for each step, and less in proportion for swings under 1 rad
    LaneValues longest;   // s, of a step
    LaneValues left;      // s to go; at 0 the lane holds still
    LaneValues due;       // s: stepping stops once `left` is down to this
    LaneValues step;      // s, the last one
    bool with_drag;
    bool in_pairs; // each odd lane takes the steps of the one before
} TaylorLanes;

// Steps at least the first `count` lanes, `most` times or until one is due or has an alert.
// Returns the steps taken.
typedef int TaylorKernel(TaylorLanes *lanes, int count, int most);

// kernel.c is compiled once for each of these.
TaylorKernel taylor_kernel_scalar, taylor_kernel_sse2, taylor_kernel_avx2, taylor_kernel_avx512;
