// One instruction set's inner loop. The build defines KERNEL, the function's name, and REAL_LANES.
#include "physics/one_link/kernel.h"

#include "physics/one_link/equations.h"
#include "physics/real_lanes.h"

REAL_INLINE OneLinkModel load_model(const Lanes *lanes, int first) {
    const LaneValues *constants = lanes->constants;
    return (OneLinkModel){.a = real_load(constants[ONE_LINK_A], first),
                          .minus_inverse_square =
                              real_load(constants[ONE_LINK_MINUS_INVERSE_SQUARE], first),
                          .d = real_load(constants[ONE_LINK_D], first),
                          .friction = real_load(constants[ONE_LINK_FRICTION], first),
                          .push = {real_load(constants[ONE_LINK_TORQUE], first),
                                   real_load(constants[ONE_LINK_SIDEWAYS], first),
                                   real_load(constants[ONE_LINK_UPWARD], first)},
                          .cycle = {real_load(constants[ONE_LINK_RATE], first),
                                    real_load(constants[ONE_LINK_PHASE], first)}};
}

REAL_INLINE OneLinkState load_state(const LaneStates *states, int first) {
    return (OneLinkState){real_load(states->q[0], first), real_load(states->v[0], first)};
}

REAL_INLINE void store_state(LaneStates *states, int first, OneLinkState state) {
    real_store(states->q[0], first, state.theta);
    real_store(states->v[0], first, state.omega);
}

// Steps the REAL_WIDTH lanes from `first` on, and sets the sign bit of those out of bounds.
REAL_INLINE RealBits step_lanes(Lanes *lanes, int first, int taken, bool driven) {
    const OneLinkModel model = load_model(lanes, first);
    OneLinkState state = load_state(&lanes->now, first);
    store_state(&lanes->before, first, state);
    const OneLinkFlow flow = one_link_rk4(&model, &state, real_lane_time(lanes, first, taken),
                                          real_load(lanes->dt, first), driven);
    store_state(&lanes->now, first, state);
    if (driven) {
        real_store(lanes->work, first, real_load(lanes->work, first) + flow.work);
    }

    const OneLinkState low = load_state(&lanes->low, first);
    const OneLinkState high = load_state(&lanes->high, first);
    return real_outside(state.theta, low.theta, high.theta) |
           real_outside(state.omega, low.omega, high.omega);
}

REAL_INLINE int advance(Lanes *lanes, int count, int steps, bool driven) {
    for (int taken = 0; taken < steps; taken++) {
        RealBits out_of_bounds = {0};
        for (int first = 0; first < count; first += REAL_WIDTH) {
            out_of_bounds |= step_lanes(lanes, first, taken, driven);
        }
        if (real_any_sign_bit(out_of_bounds)) {
            return taken + 1;
        }
    }
    return steps;
}

int KERNEL(Lanes *lanes, int count, int steps) {
    if (lanes->variant == ONE_LINK_DRIVEN) {
        return advance(lanes, count, steps, true);
    }
    return advance(lanes, count, steps, false);
}
