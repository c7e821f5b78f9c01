// A plan under way on the pool. Workers hand in queues, and only the owner's thread touches the
// results, so it reads them without a lock.
#pragma once

#include "analysis/results.h"
#include "sim/workers/worker_pool.h"

typedef struct InstrumentWork InstrumentWork;

typedef struct {
    Results results;
    WorkerPool *pool;
    Job *pool_job;          // NULL once complete or stopped
    InstrumentWork *shared; // likewise
    ResultQueue collected;
} InstrumentJob;

// Refuses as plan_make does, and then leaves the job empty.
bool instrument_job_start(InstrumentJob *job, WorkerPool *pool, const Instrument *instrument,
                          const Scene *scene, Error *error);

// Files what has been found, after waiting up to `timeout` (s) for the end. True if there was news.
bool instrument_job_collect(InstrumentJob *job, double timeout);

// Cancels the rest of the work and keeps the results so far. Does not wait.
void instrument_job_stop(InstrumentJob *job);

// Safe on a zeroed job.
void instrument_job_destroy(InstrumentJob *job);
