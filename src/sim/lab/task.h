// A study under way on the pool. Workers hand in findings, and only the owner's thread touches the
// results, so it reads them without a lock.
#pragma once

#include "analysis/results.h"
#include "sim/lab/pool.h"

typedef struct Shared Shared;

typedef struct {
    Results results;
    Pool *pool;
    Job *job; // NULL once complete or stopped
    Shared *shared;
    Findings collected;
} Task;

// Refuses as study_plan does, and then leaves the task empty.
bool task_start(Task *task, Pool *pool, const Instrument *instrument, const Scene *scene,
                Error *error);

// Files what has been found, after waiting up to `timeout` (s) for the end. True if there was news.
bool task_collect(Task *task, double timeout);

// Cancels the rest of the work and keeps the results so far. Does not wait.
void task_stop(Task *task);

// Safe on a zeroed task.
void task_destroy(Task *task);
