// All that a study has found so far, filed by item, so that the order of arrival leaves no trace.
#pragma once

#include "analysis/plan.h"

// One item's marks, in order of time.
typedef struct {
    DataPoint *marks;
    size_t count, capacity;
    bool closed;
    DataPoint summary; // once closed
} DataSeries;

typedef struct {
    Plan plan;
    DataSeries *traces; // one for each item, or NULL
    double *cells;      // s; 0 while unknown. Or NULL
    size_t marks;       // in all the traces or cells
    double progress;    // 0 to 1
    double drift;       // the largest energy error
    bool blown_up;      // some pendulum did, and its marks stop there
    bool complete;
    // Set by the owner: a number that rises whenever the contents change, and the first that it
    // had, which names the study.
    uint64_t revision, first_revision;
} Results;

bool results_init(Results *results, const Plan *plan, Error *error);
void results_destroy(Results *results);

// Files the findings, and empties them.
void results_take(Results *results, ResultQueue *findings);

// Fails with advice if a pendulum blew up.
bool results_check(const Results *results, Error *error);
