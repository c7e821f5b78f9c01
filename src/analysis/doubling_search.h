// Finds the period doublings in the range of a driven sweep, whatever its count of values.
//
// Near a doubling the start dies away ever more slowly, so watching the motion finds it early.
// This follows the periodic orbit itself along the range, to where a multiplier passes −1. It keeps
// the first of the longest runs of doublings, and tries downward if upward gives fewer than three.
#pragma once

#include "analysis/doublings.h"
#include "analysis/periodic_orbit.h"

typedef enum {
    STAGE_SETTLE,    // lets a start die away
    STAGE_WATCH,     // notes after how many cycles the motion nearly returns
    STAGE_IDENTIFY,  // tries those periods
    STAGE_FOLLOW,    // moves a stable orbit along the range
    STAGE_OVERSHOOT, // moves an unstable one on, until a motion leaves it quickly
    STAGE_DONE
} SearchStage;

// Places and strides are fractions of the range, in the direction of the search.
typedef struct {
    const Plan *plan;
    int settling_cycles;
    bool downward;
    SearchStage stage;
    int cycles_left; // before it makes do with what it has

    double place; // of the map's pendulum
    double stride;
    CycleMap map;
    OrbitSearch newton;

    State settled;
    double gaps[CYCLE_PERIOD_LONGEST]; // from `settled`, after 1, 2... cycles
    int tried_period;

    PeriodicOrbit orbit; // the last one followed
    double orbit_place;
    double drift[SQUARE_MATRIX_MOST]; // of its state, over the place

    double flip_value; // where it has doubled, until the doubled motion is seen; else NaN
    int flip_period;
    Doublings run, best;
    double run_place; // where the run's motion was first seen
} DoublingSearch;

// A start is given `settling_cycles` to die away.
void doubling_search_begin(DoublingSearch *search, const Plan *plan, int settling_cycles);

// Works for about `steps` steps. True once `best` is final.
bool doubling_search_work(DoublingSearch *search, int steps);
