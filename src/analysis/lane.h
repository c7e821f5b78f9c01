// What a scheduler keeps of the item in one of its lanes.
#pragma once

#include "analysis/growth_record.h"
#include "analysis/lanes.h"

// One pendulum under way.
typedef struct {
    size_t index; // of the series or cell that its results go to
    Pendulum pendulum;
    State start, before, state; // `before` is one step earlier than `state`
    int64_t steps, total_steps;
    Bounds bounds;
    double next_time;    // s, at which `at_time` is due; INFINITY if never
    double energy_scale; // J: the largest seen, which only a drive can raise
    // With a neighbour: the logarithm of how much their distance has grown. In `growth` rates count
    // in rad/s, or in the pace if that is slower. In `record` they always count in the pace.
    double growth;
    GrowthRecord record;
    void *notes; // the instrument's own; the scheduler leaves it alone
} Lane;
