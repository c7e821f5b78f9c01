// One instruction set's inner loop. The build defines KERNEL, the function's name, and REAL_LANES.
#include "physics/two_link/kernel.h"

#include "physics/two_link/equations.h"

#include <string.h>

enum { WIDTH = sizeof(Real) / sizeof(uint64_t) };

REAL_INLINE Real load(const LaneValues values, int first) {
    Real value;
    memcpy(&value, values + first, sizeof value);
    return value;
}

REAL_INLINE void store(LaneValues values, int first, Real value) {
    memcpy(values + first, &value, sizeof value);
}

REAL_INLINE RealModel load_model(const Lanes *lanes, int first) {
    const LaneValues *constants = lanes->constants;
    return (RealModel){.a = load(constants[TWO_LINK_A], first),
                       .b = load(constants[TWO_LINK_B], first),
                       .c = load(constants[TWO_LINK_C], first),
                       .d = load(constants[TWO_LINK_D], first),
                       .e = load(constants[TWO_LINK_E], first),
                       .det = load(constants[TWO_LINK_DET], first),
                       .b1 = load(constants[TWO_LINK_B1], first),
                       .b2 = load(constants[TWO_LINK_B2], first),
                       .gyro = load(constants[TWO_LINK_GYRO], first)};
}

REAL_INLINE RealState load_state(const LaneStates *states, int first) {
    return (RealState){.theta1 = load(states->q[0], first),
                       .theta2 = load(states->q[1], first),
                       .omega1 = load(states->v[0], first),
                       .omega2 = load(states->v[1], first)};
}

REAL_INLINE void store_state(LaneStates *states, int first, RealState state) {
    store(states->q[0], first, state.theta1);
    store(states->q[1], first, state.theta2);
    store(states->v[0], first, state.omega1);
    store(states->v[1], first, state.omega2);
}

// The sign bit is set where `x` is out of bounds. A comparison of vectors wider than a register
// would be made lane by lane.
REAL_INLINE RealBits outside(Real x, Real low, Real high) {
    return (RealView){x - low}.bits | (RealView){high - x}.bits;
}

REAL_INLINE bool any_sign_bit(RealBits bits) {
    uint64_t words[WIDTH];
    memcpy(words, &bits, sizeof words);
    uint64_t all = 0;
    for (int i = 0; i < WIDTH; i++) {
        all |= words[i];
    }
    return all >> 63U;
}

// Steps the WIDTH lanes from `first` on, and sets the sign bit of those that are out of bounds.
REAL_INLINE RealBits step_lanes(Lanes *lanes, int first, bool coupled) {
    const RealModel model = load_model(lanes, first);
    RealState state = load_state(&lanes->now, first);
    store_state(&lanes->before, first, state);
    equations_rk4(&model, &state, load(lanes->dt, first), coupled);
    store_state(&lanes->now, first, state);

    const RealState low = load_state(&lanes->low, first);
    const RealState high = load_state(&lanes->high, first);
    return outside(state.theta1, low.theta1, high.theta1) |
           outside(state.theta2, low.theta2, high.theta2) |
           outside(state.omega1, low.omega1, high.omega1) |
           outside(state.omega2, low.omega2, high.omega2);
}

REAL_INLINE int advance(Lanes *lanes, int count, int steps, bool coupled) {
    for (int step = 1; step <= steps; step++) {
        RealBits out_of_bounds = {0};
        for (int first = 0; first < count; first += WIDTH) {
            out_of_bounds |= step_lanes(lanes, first, coupled);
        }
        if (any_sign_bit(out_of_bounds)) {
            return step;
        }
    }
    return steps;
}

int KERNEL(Lanes *lanes, int count, int steps) {
    if (lanes->variant == TWO_LINK_COUPLED) {
        return advance(lanes, count, steps, true);
    }
    return advance(lanes, count, steps, false);
}
