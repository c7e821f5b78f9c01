// The build defines KERNEL, the function's name, and REAL_LANES.
#include "analysis/kernel.h"

#include "physics/equations.h"

#include <string.h>

enum { WIDTH = sizeof(Real) / sizeof(uint64_t) };

REAL_INLINE Real load(const double *lanes) {
    Real value;
    memcpy(&value, lanes, sizeof value);
    return value;
}

REAL_INLINE RealState load_states(const LaneStates *states, int at) {
    return (RealState){load(states->theta1 + at), load(states->theta2 + at),
                       load(states->omega1 + at), load(states->omega2 + at)};
}

REAL_INLINE void store_states(LaneStates *states, int at, RealState s) {
    memcpy(states->theta1 + at, &s.theta1, sizeof(Real));
    memcpy(states->theta2 + at, &s.theta2, sizeof(Real));
    memcpy(states->omega1 + at, &s.omega1, sizeof(Real));
    memcpy(states->omega2 + at, &s.omega2, sizeof(Real));
}

// The sign bit is set where `x` is out of bounds. A comparison of vectors wider than a register
// would be made lane by lane.
REAL_INLINE RealBits outside(Real x, Real low, Real high) {
    return (RealView){x - low}.bits | (RealView){high - x}.bits;
}

REAL_INLINE bool any_sign(RealBits bits) {
    uint64_t words[WIDTH];
    memcpy(words, &bits, sizeof words);
    uint64_t all = 0;
    for (int i = 0; i < WIDTH; i++) {
        all |= words[i];
    }
    return all >> 63U;
}

REAL_INLINE RealBits step_lanes(Batch *b, int at, bool coupled) {
    const RealModel model = {load(b->a + at),  load(b->b + at),  load(b->c + at),
                             load(b->d + at),  load(b->e + at),  load(b->det + at),
                             load(b->b1 + at), load(b->b2 + at), load(b->gyro + at)};
    RealState s = load_states(&b->now, at);
    store_states(&b->before, at, s);
    equations_rk4(&model, &s, load(b->dt + at), coupled);
    store_states(&b->now, at, s);

    const RealState low = load_states(&b->low, at);
    const RealState high = load_states(&b->high, at);
    return outside(s.theta1, low.theta1, high.theta1) | outside(s.theta2, low.theta2, high.theta2) |
           outside(s.omega2, low.omega2, high.omega2);
}

REAL_INLINE int advance(Batch *batch, int lanes, int steps, bool coupled) {
    for (int step = 1; step <= steps; step++) {
        RealBits escaped = {0};
        for (int at = 0; at < lanes; at += WIDTH) {
            escaped |= step_lanes(batch, at, coupled);
        }
        if (any_sign(escaped)) {
            return step;
        }
    }
    return steps;
}

int KERNEL(Batch *batch, int lanes, int steps) {
    return batch->coupled ? advance(batch, lanes, steps, true)
                          : advance(batch, lanes, steps, false);
}
