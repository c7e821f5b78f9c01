// Moves numbers between the lanes and a `Real`, for the systems' kernels.
#pragma once

#include "physics/lanes.h"
#include "physics/real.h"

#include <string.h>

enum { LANE_VECTOR_WIDTH = sizeof(Real) / sizeof(uint64_t) };

// The values of the LANE_VECTOR_WIDTH lanes from `first` on.
REAL_INLINE Real lane_vector_load(const LaneValues values, int first) {
    Real value;
    memcpy(&value, values + first, sizeof value);
    return value;
}

REAL_INLINE void lane_vector_store(LaneValues values, int first, Real value) {
    memcpy(values + first, &value, sizeof value);
}

// The sign bit is set where `x` is out of bounds. A comparison of vectors wider than a register
// would be made lane by lane.
REAL_INLINE RealBits lane_vector_outside(Real x, Real low, Real high) {
    return (RealView){x - low}.bits | (RealView){high - x}.bits;
}

REAL_INLINE bool lane_vector_any_sign_bit(RealBits bits) {
    uint64_t words[LANE_VECTOR_WIDTH];
    memcpy(words, &bits, sizeof words);
    uint64_t all = 0;
    for (int i = 0; i < LANE_VECTOR_WIDTH; i++) {
        all |= words[i];
    }
    return all >> 63U;
}
