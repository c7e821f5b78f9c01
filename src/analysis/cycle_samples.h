// Samples a driven lane once in each cycle of its drive, at whole periods after the start. The
// drive then has the phase that it started with.
#pragma once

#include "analysis/lane_scheduler.h"

// A sample's values.
typedef enum {
    CYCLE_ANGLE,  // rad, of the first coordinate, within ±π
    CYCLE_SPIN,   // rad/s, likewise
    CYCLE_OTHERS, // a blend of all other positions and rates, which repeats only if they do
} CycleValue;

DataPoint cycle_samples_point(const Pendulum *pendulum, const State *state, double t);

// Call it after lane_scheduler_launch. The lane is sampled at the end of the cycles `first` to
// `last`, counted from 1, and then ends, whatever the plan's duration.
void cycle_samples_start(Lane *lane, int64_t first, int64_t last);

// A LaneRules' `at_time`: adds the sample that is due to the lane's series, and waits for the next.
bool cycle_samples_add(Lane *lane, const State *at, ResultQueue *queue);

// For an `at_time` of one's own: the cycle that has just ended, and the wait for the next one.
int64_t cycle_samples_due(const Lane *lane);
void cycle_samples_wait(Lane *lane);
