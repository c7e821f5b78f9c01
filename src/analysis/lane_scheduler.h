// Runs a plan's items through the lanes, and refills each lane as soon as it is free.
#pragma once

#include "analysis/lane.h"
#include "analysis/plan.h"

// What an instrument does with its lanes.
typedef struct {
    // Whether a close neighbour runs beside each pendulum, in the next lane, to measure `growth`.
    bool with_neighbours;
    // Calls lane_scheduler_launch for the item and sets the bounds; or false, to skip the item.
    bool (*start)(const Plan *plan, size_t item, Lane *lane, ResultQueue *queue);
    // The last step has left the bounds. Sets new ones; or false, to end the item.
    bool (*out_of_bounds)(Lane *lane, ResultQueue *queue);
    // Each of the rest may be NULL.
    // The last step has reached `next_time`, and `at` is the state at just that time. Sets a later
    // one; or false, to end the item.
    bool (*at_time)(Lane *lane, const State *at, ResultQueue *queue);
    // The item has lasted the whole duration.
    void (*finish)(const Lane *lane, ResultQueue *queue);
    // The item ends early, since its step is too large for its motion. The queue says so already.
    void (*fail)(const Lane *lane, ResultQueue *queue);
} LaneRules;

typedef enum {
    LANE_FREE,
    LANE_WAITING, // it has an item, which needs another loop of the kernels than the moving lanes
    LANE_MOVING
} LaneUse;

// The scratch memory of one thread.
typedef struct {
    bool has_lanes;    // `lanes` is initialized
    bool out_of_items; // the plan has no more to take
    LaneUse use[LANE_COUNT];
    int variants[LANE_COUNT]; // the loop that each waiting lane needs
    Lane lane[LANE_COUNT];
    Lanes lanes;
} LaneScheduler;

// An Instrument's `work`.
bool lane_scheduler_work(const LaneRules *rules, const Plan *plan, LaneScheduler *scheduler,
                         atomic_size_t *next, ResultQueue *queue);

// Starts the lane exactly as a run of `scene` starts, with open bounds.
void lane_scheduler_launch(Lane *lane, const Plan *plan, const Scene *scene, size_t index);

// The time of `lane->state`, s.
double lane_scheduler_time(const Lane *lane);

// Bounds an angle to the turn that it is in, from one hanging position to the next.
void lane_scheduler_watch_turn(Lane *lane, int coordinate);

// The state at which a position or rate passed `level` within the last step, and its time `t` (s).
State lane_scheduler_locate(const Lane *lane, Variable variable, double level, double *t);
