// Sixteen pendulums stepped together by RK4. Each lane has its own model and step, and moves bit
// for bit as it would alone.
#pragma once

#include "analysis/simd.h"
#include "physics/model.h"

enum { BATCH_LANES = 16 };

typedef double Lanes[BATCH_LANES];

typedef struct {
    Lanes theta1, theta2, omega1, omega2;
} LaneStates;

// The states in which a lane needs no attention, ends included. ω1 is not watched.
typedef struct {
    State low, high;
} Bounds;

typedef struct {
    Lanes a, b, c, d, e, det, b1, b2, gyro; // as in Model
    Lanes dt;                               // s; at 0 the lane holds still
    LaneStates now, before;                 // `before` is one step earlier
    LaneStates low, high;
    bool coupled; // all lanes must agree on model_has_coupling
    Simd simd;
} Batch;

// All lanes idle.
void batch_init(Batch *batch, Simd simd);

// Puts a pendulum in a lane, without bounds.
void batch_load(Batch *batch, int lane, const Model *model, State state, double dt);
void batch_idle(Batch *batch, int lane);

Bounds batch_unbounded(void);
void batch_bound(Batch *batch, int lane, Bounds bounds);

// Steps at least the first `lanes` lanes, `steps` times or until one of them has left its bounds.
// Returns the steps taken.
int batch_advance(Batch *batch, int lanes, int steps);

static inline State batch_get(const LaneStates *states, int lane) {
    return (State){states->theta1[lane], states->theta2[lane], states->omega1[lane],
                   states->omega2[lane]};
}

static inline void batch_set(LaneStates *states, int lane, State state) {
    states->theta1[lane] = state.theta1;
    states->theta2[lane] = state.theta2;
    states->omega1[lane] = state.omega1;
    states->omega2[lane] = state.omega2;
}

// Also true for NaN.
static inline bool batch_escaped(const Batch *batch, int lane) {
    const State s = batch_get(&batch->now, lane);
    const State low = batch_get(&batch->low, lane);
    const State high = batch_get(&batch->high, lane);
    return !(s.theta1 >= low.theta1 && s.theta1 <= high.theta1 && s.theta2 >= low.theta2 &&
             s.theta2 <= high.theta2 && s.omega2 >= low.omega2 && s.omega2 <= high.omega2);
}
