// All that a study has found so far, filed by item, so that the order of arrival leaves no trace.
#pragma once

#include "analysis/study.h"

// One item's marks, in order of time.
typedef struct {
    Mark *marks;
    size_t count, capacity;
    bool closed;
    Mark summary; // once closed
} Trace;

typedef struct {
    Study study;
    Trace *traces;   // one for each item, or NULL
    double *cells;   // s; 0 while unknown. Or NULL
    size_t marks;    // in all the traces or cells
    double progress; // 0 to 1
    double drift;    // the largest energy error
    bool blown_up;   // some pendulum did, and its marks stop there
    bool complete;
    // Set by the owner: a number that rises whenever the contents change, and the first that it
    // had, which names the study.
    uint64_t revision, first_revision;
} Results;

bool results_init(Results *results, const Study *study, Error *error);
void results_destroy(Results *results);

// Files the findings, and empties them.
void results_take(Results *results, Findings *findings);

// Fails with advice if a pendulum blew up.
bool results_check(const Results *results, Error *error);
