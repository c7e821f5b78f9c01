// Sixteen pendulums of one system, laid out so that vector instructions can step them together.
// Each lane has its own constants, step and time, and moves bit for bit as it would alone.
#pragma once

#include "physics/state.h"

// Kernels cannot include pendulum.h, whose inline functions need `Real` to be a double.
struct Pendulum;

enum { LANE_COUNT = 16, LANE_CONSTANTS = 52 };

// Narrowest first. SIMD_SSE2 stands for any 128-bit set: on ARM it is NEON.
typedef enum { SIMD_SCALAR, SIMD_SSE2, SIMD_AVX2, SIMD_AVX512, SIMD_COUNT } Simd;

// One number for each lane.
typedef double LaneValues[LANE_COUNT];

// Only the entries of the system's coordinates are used.
typedef struct {
    LaneValues q[MAX_COORDINATES], v[MAX_COORDINATES];
} LaneStates;

typedef struct {
    LaneValues constants[LANE_CONSTANTS]; // the system's kernels give them their meaning
    LaneValues dt;                        // s; at 0 the lane holds still
    LaneValues origin, steps;             // the time of `now` is origin + steps × dt, in s
    LaneValues work;                      // J put in by forces that depend on the time
    LaneStates now, before;               // `before` is one step earlier
    LaneStates low, high;                 // stepping stops once `now` is outside these
    int variant; // which of the kernels' loops to take; all moving lanes must need the same one

    const struct Pendulum *pendulums[LANE_COUNT]; // borrowed, for stepping without kernels
    const struct LaneKernels *kernels;            // may be NULL
    Simd simd;
    int coordinates;
    State parked; // what an idle lane holds, since a blown-up state would stop every step
} Lanes;

// Takes RK4 steps in at least the first `count` lanes, `steps` times or until one has left its
// bounds. Returns the steps taken, which the caller adds to `lanes->steps`.
typedef int LaneKernel(Lanes *lanes, int count, int steps);

struct LaneKernels {
    // Sets the lane's constants, and the variant.
    void (*load)(Lanes *lanes, int lane, const struct Pendulum *pendulum);
    LaneKernel *advance[SIMD_COUNT];
};
