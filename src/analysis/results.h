// All that a plan has measured so far, filed by series or cell, whatever order it arrived in.
#pragma once

#include "analysis/plan.h"

typedef struct {
    Plan plan;
    DataSeries *series; // `plan.series` of them, or NULL
    double *cells;      // `plan.cells` of them, or NULL. s; 0 while unknown
    size_t point_count; // in all the series or cells
    double progress;    // 0 to 1
    double drift;       // the largest energy error
    bool blown_up;      // some pendulum did, and its points stop there
    bool outran_step;   // with `blown_up`: a drive spun it beyond its step
    bool complete;
    // Set by the owner: a number that rises whenever the contents change, and the first that it
    // had, which identifies the plan.
    uint64_t revision, first_revision;
} Results;

bool results_init(Results *results, const Plan *plan, Error *error);
void results_destroy(Results *results);

// Files what is in the queue, and empties it.
void results_take(Results *results, ResultQueue *queue);

// Fails with advice if a pendulum blew up.
bool results_check(const Results *results, Error *error);
