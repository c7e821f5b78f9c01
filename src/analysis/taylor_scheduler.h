// Runs a plan's items through the Taylor lanes, as lane_scheduler.h does through those of RK4.
#pragma once

#include "analysis/lane.h"
#include "analysis/plan.h"
#include "physics/methods/taylor/lanes.h"

// What an instrument does with its lanes. The members that LaneRules has too mean the same, but a
// lane's bounds count for nothing, and its angles are within ±π.
typedef struct {
    bool with_neighbours;
    TaylorWatch watch[TAYLOR_LANE_BODIES];
    bool (*start)(const Plan *plan, size_t item, Lane *lane, ResultQueue *queue);
    // A body has had its event at time `t` (s), in the state `at`. False to end the item.
    bool (*at_event)(Lane *lane, double t, const State *at, ResultQueue *queue);
    void (*finish)(const Lane *lane, ResultQueue *queue); // may be NULL
    void (*fail)(const Lane *lane, ResultQueue *queue);   // likewise
} TaylorRules;

// The scratch memory of one thread.
typedef struct {
    bool has_lanes;    // `lanes` is initialized
    bool out_of_items; // the plan has no more to take
    bool moving[LANE_COUNT];
    double reported[LANE_COUNT]; // the share of each item that the progress counts already
    Lane lane[LANE_COUNT];
    TaylorLanes lanes;
} TaylorScheduler;

// Whether the flip map, the section and the sweep follow this scene by Taylor series. They do
// unless it asks for a step or a method of its own.
bool taylor_scheduler_serves(const Scene *scene);

// An Instrument's `work`.
bool taylor_scheduler_work(const TaylorRules *rules, const Plan *plan, TaylorScheduler *scheduler,
                           atomic_size_t *next, ResultQueue *queue);
