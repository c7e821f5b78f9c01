// A study under way on the pool. Workers hand in findings, and only the owner's thread touches the
// results, so it reads them without a lock.
#pragma once

#include "analysis/results.h"
#include "sim/workers/worker_pool.h"

typedef struct Shared Shared;

typedef struct {
    Results results;
    WorkerPool *pool;
    Job *job; // NULL once complete or stopped
    Shared *shared;
    ResultQueue collected;
} InstrumentJob;

// Refuses as plan_make does, and then leaves the task empty.
bool instrument_job_start(InstrumentJob *task, WorkerPool *pool, const Instrument *instrument,
                          const Scene *scene, Error *error);

// Files what has been found, after waiting up to `timeout` (s) for the end. True if there was news.
bool instrument_job_collect(InstrumentJob *task, double timeout);

// Cancels the rest of the work and keeps the results so far. Does not wait.
void instrument_job_stop(InstrumentJob *task);

// Safe on a zeroed task.
void instrument_job_destroy(InstrumentJob *task);
