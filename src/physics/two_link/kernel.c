// One instruction set's inner loop. The build defines KERNEL, the function's name, and REAL_LANES.
#include "physics/two_link/kernel.h"

#include "physics/real_lanes.h"
#include "physics/two_link/equations.h"

REAL_INLINE RealModel load_model(const Lanes *lanes, int first) {
    const LaneValues *constants = lanes->constants;
    return (RealModel){.a = real_load(constants[TWO_LINK_A], first),
                       .b = real_load(constants[TWO_LINK_B], first),
                       .c = real_load(constants[TWO_LINK_C], first),
                       .d = real_load(constants[TWO_LINK_D], first),
                       .e = real_load(constants[TWO_LINK_E], first),
                       .det = real_load(constants[TWO_LINK_DET], first),
                       .b1 = real_load(constants[TWO_LINK_B1], first),
                       .b2 = real_load(constants[TWO_LINK_B2], first),
                       .gyro = real_load(constants[TWO_LINK_GYRO], first),
                       .push1 = {real_load(constants[TWO_LINK_TORQUE], first),
                                 real_load(constants[TWO_LINK_SIDEWAYS1], first),
                                 real_load(constants[TWO_LINK_UPWARD1], first)},
                       .push2 = {real_all(0), real_load(constants[TWO_LINK_SIDEWAYS2], first),
                                 real_load(constants[TWO_LINK_UPWARD2], first)},
                       .cycle = {real_load(constants[TWO_LINK_RATE], first),
                                 real_load(constants[TWO_LINK_PHASE], first)}};
}

REAL_INLINE RealState load_state(const LaneStates *states, int first) {
    return (RealState){.theta1 = real_load(states->q[0], first),
                       .theta2 = real_load(states->q[1], first),
                       .omega1 = real_load(states->v[0], first),
                       .omega2 = real_load(states->v[1], first)};
}

REAL_INLINE void store_state(LaneStates *states, int first, RealState state) {
    real_store(states->q[0], first, state.theta1);
    real_store(states->q[1], first, state.theta2);
    real_store(states->v[0], first, state.omega1);
    real_store(states->v[1], first, state.omega2);
}

// Steps the REAL_WIDTH lanes from `first` on, and sets the sign bit of those out of bounds.
REAL_INLINE RealBits step_lanes(Lanes *lanes, int first, int taken, TwoLinkForces forces) {
    const RealModel model = load_model(lanes, first);
    RealState state = load_state(&lanes->now, first);
    store_state(&lanes->before, first, state);
    const RealFlow flow = equations_rk4(&model, &state, real_lane_time(lanes, first, taken),
                                        real_load(lanes->dt, first), forces);
    store_state(&lanes->now, first, state);
    if (forces == TWO_LINK_DRIVEN) {
        real_store(lanes->work, first, real_load(lanes->work, first) + flow.work);
    }

    const RealState low = load_state(&lanes->low, first);
    const RealState high = load_state(&lanes->high, first);
    return real_outside(state.theta1, low.theta1, high.theta1) |
           real_outside(state.theta2, low.theta2, high.theta2) |
           real_outside(state.omega1, low.omega1, high.omega1) |
           real_outside(state.omega2, low.omega2, high.omega2);
}

REAL_INLINE int advance(Lanes *lanes, int count, int steps, TwoLinkForces forces) {
    for (int taken = 0; taken < steps; taken++) {
        RealBits out_of_bounds = {0};
        for (int first = 0; first < count; first += REAL_WIDTH) {
            out_of_bounds |= step_lanes(lanes, first, taken, forces);
        }
        if (real_any_sign_bit(out_of_bounds)) {
            return taken + 1;
        }
    }
    return steps;
}

int KERNEL(Lanes *lanes, int count, int steps) {
    switch (lanes->variant) {
    case TWO_LINK_DRIVEN:
        return advance(lanes, count, steps, TWO_LINK_DRIVEN);
    case TWO_LINK_COUPLED:
        return advance(lanes, count, steps, TWO_LINK_COUPLED);
    default:
        return advance(lanes, count, steps, TWO_LINK_UNCOUPLED);
    }
}
