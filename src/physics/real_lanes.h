// What every kernel needs to move `Real` values in and out of the lanes.
#pragma once

#include "physics/lanes.h"
#include "physics/real.h"

#include <string.h>

enum { REAL_WIDTH = sizeof(Real) / sizeof(uint64_t) };

REAL_INLINE Real real_load(const LaneValues values, int first) {
    Real value;
    memcpy(&value, values + first, sizeof value);
    return value;
}

REAL_INLINE void real_store(LaneValues values, int first, Real value) {
    memcpy(values + first, &value, sizeof value);
}

// The lanes' time (s) once they have `taken` steps that `lanes->steps` does not count yet.
REAL_INLINE Real real_lane_time(const Lanes *lanes, int first, int taken) {
    return real_load(lanes->origin, first) +
           (real_load(lanes->steps, first) + (double)taken) * real_load(lanes->dt, first);
}

// The sign bit is set where `x` is out of bounds. A comparison of vectors wider than a register
// would be made lane by lane.
REAL_INLINE RealBits real_outside(Real x, Real low, Real high) {
    return (RealView){x - low}.bits | (RealView){high - x}.bits;
}

REAL_INLINE bool real_any_sign_bit(RealBits bits) {
    uint64_t words[REAL_WIDTH];
    memcpy(words, &bits, sizeof words);
    uint64_t all = 0;
    for (int i = 0; i < REAL_WIDTH; i++) {
        all |= words[i];
    }
    return all >> 63U;
}
