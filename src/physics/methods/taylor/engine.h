// Loads pendulums that have TRAIT_TAYLOR into Taylor lanes, steps them, and reads their states and
// events. Angles come back within ±π.
#pragma once

#include "physics/methods/taylor/lanes.h"
#include "physics/methods/taylor/roots.h"
#include "physics/pendulum.h"

// The tolerance (rad) that makes the motion from `start` more accurate than RK4 at `pendulum->dt`.
double taylor_tolerance(const Pendulum *pendulum, const State *start);

// All lanes idle and watching nothing, for pendulums that have friction or gyro if this one has.
void taylor_init(TaylorLanes *lanes, const Pendulum *pendulum);

// Starts a motion that is due at its end, after `duration` (s).
void taylor_load(TaylorLanes *lanes, int lane, const Pendulum *pendulum, const State *start,
                 double duration, double tolerance);

// Makes the lane hold still.
void taylor_idle(TaylorLanes *lanes, int lane);

// As a TaylorKernel.
int taylor_advance(TaylorLanes *lanes, Simd simd, int count, int most);

State taylor_state(const TaylorLanes *lanes, int lane);

// The small difference of the next lane's state from this one's.
State taylor_gap(const TaylorLanes *lanes, int lane);
void taylor_set_gap(TaylorLanes *lanes, int lane, const State *gap);

static inline bool taylor_has_alert(const TaylorLanes *lanes, int lane) {
    return (lanes->body[0].alerts[lane] | lanes->body[1].alerts[lane]) >> 63U;
}

// For a lane with an alert: the shares of its last step, past `from`, at which a body had its
// event.
Roots taylor_events(const TaylorLanes *lanes, int lane, int body, double from);

// Likewise, its state at a `share` of that step.
State taylor_state_within(const TaylorLanes *lanes, int lane, double share);
