// Loads pendulums into lanes and steps them by RK4, with their system's kernels or one by one.
#pragma once

#include "physics/lanes.h"
#include "physics/pendulum.h"

// All lanes idle, for pendulums of the same system and coordinates as this one. `parked` is any
// state at which its equations are finite.
void lanes_init(Lanes *lanes, Simd simd, const Pendulum *pendulum, const State *parked);

// Starts a pendulum in a lane at t = 0, with its own step and no bounds. The lane borrows it.
void lanes_load(Lanes *lanes, int lane, const Pendulum *pendulum, const State *state);

// Makes the lane hold still.
void lanes_idle(Lanes *lanes, int lane);

// The states, ends included, outside which a lane stops the stepping.
typedef struct {
    State low, high;
} Bounds;

// Opens the bounds of the first `coordinates` coordinates to every position and rate.
void lanes_open_bounds(Bounds *bounds, int coordinates);

void lanes_bound(Lanes *lanes, int lane, const Bounds *bounds);

// Narrows the bounds of a driven lane, so that leaving them for a spin means pendulum_outruns_step
// with steps of `dt` (s).
void lanes_bound_spins(Lanes *lanes, int lane, double dt);

// Steps at least the first `count` lanes, `steps` times or until one of them has left its bounds.
// Returns the steps taken.
int lanes_advance(Lanes *lanes, int count, int steps);

// Also true for NaN.
static inline bool lanes_is_out_of_bounds(const Lanes *lanes, int lane) {
    for (int i = 0; i < lanes->coordinates; i++) {
        const double q = lanes->now.q[i][lane];
        const double v = lanes->now.v[i][lane];
        if (!(q >= lanes->low.q[i][lane] && q <= lanes->high.q[i][lane] &&
              v >= lanes->low.v[i][lane] && v <= lanes->high.v[i][lane])) {
            return true;
        }
    }
    return false;
}

// Reads `lanes->now` or `lanes->before`. Sets only the entries of the coordinates in use.
static inline void lanes_read(const Lanes *lanes, const LaneStates *states, int lane,
                              State *state) {
    for (int i = 0; i < lanes->coordinates; i++) {
        state->q[i] = states->q[i][lane];
        state->v[i] = states->v[i][lane];
    }
}

// The other way.
static inline void lanes_write(const Lanes *lanes, LaneStates *states, int lane,
                               const State *state) {
    for (int i = 0; i < lanes->coordinates; i++) {
        states->q[i][lane] = state->q[i];
        states->v[i][lane] = state->v[i];
    }
}
