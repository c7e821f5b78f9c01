// Follows a study's pendulums through the batch, and refills each lane as soon as it is free.
#pragma once

#include "analysis/lanes.h"
#include "analysis/plan.h"

// One pendulum under way.
typedef struct {
    size_t item;
    Model model;
    double dt;                  // s
    State start, before, state; // `before` is one step earlier than `state`
    int64_t steps, last;        // taken so far, and in all
    Bounds bounds;
    double growth; // with a shadow: the logarithm of how much its distance has grown
} Lane;

typedef struct {
    // Whether a close neighbour runs beside each pendulum, to measure `growth`.
    bool shadowed;
    // Given `probe->item`, calls lane_scheduler_launch and sets the bounds; or false, to skip the
    // item.
    bool (*start)(const Plan *plan, Lane *probe, ResultQueue *findings);
    // The probe has left its bounds in the last step. Sets new ones; or false, to end it.
    bool (*escape)(Lane *probe, ResultQueue *findings);
    // It has lasted the whole duration. May be NULL.
    void (*finish)(const Lane *probe, ResultQueue *findings);
} LaneRules;

// A thread's desk.
typedef struct {
    bool ready, drained;
    bool busy[BATCH_LANES];
    Lane probes[BATCH_LANES];
    Batch batch;
} LaneScheduler;

// An Instrument's `work`.
bool lane_scheduler_work(const LaneRules *rules, const Plan *plan, LaneScheduler *scheduler,
                         atomic_size_t *next, ResultQueue *findings);

// Starts the probe exactly as a run of `scene` starts.
void lane_scheduler_launch(Lane *probe, const Scene *scene, double duration);

typedef enum { WATCH_THETA1, WATCH_OMEGA2 } Watched;

// The state at which the watched value passed `level` within the last step, and the time `t` (s).
State lane_scheduler_locate(const Lane *probe, Watched watched, double level, double *t);
