// Worker threads that share jobs, taking a short slice of each in turn.
#pragma once

#include <stdbool.h>

enum {
    WORKER_POOL_MAX_THREADS = 256,
    // As a count of threads: none. The caller's own thread is the only worker, number 0. A
    // platform without threads makes every pool so.
    WORKER_POOL_THREADLESS = -1,
};

typedef struct WorkerPool WorkerPool;
typedef struct Job Job;

typedef struct {
    // A slice of a few milliseconds. Called on every worker until it returns false there.
    bool (*work)(void *data, int worker);
    // Frees the data of a dropped job, on whichever thread leaves it last.
    void (*destroy)(void *data);
    void *data;
} JobSpec;

// 0 threads means one for each core. `yielding` ones give way to all others, such as a window's.
WorkerPool *worker_pool_create(int threads, bool yielding);
// All jobs must have been dropped.
void worker_pool_destroy(WorkerPool *pool);

// The job starts out done; worker_pool_start sets it going.
Job *worker_pool_add(WorkerPool *pool, JobSpec spec);
// The job must be done.
void worker_pool_start(WorkerPool *pool, Job *job);

// Whether the job is done, waiting up to `timeout` (s) for that. If so, its data is the caller's
// until the next start. A threadless pool spends the timeout on slices: one at least, unless it is
// 0.
bool worker_pool_wait(WorkerPool *pool, const Job *job, double timeout);

// Does one slice of the job whose turn it is. False if no job has anything for this worker. Each
// thread calls it in a loop.
bool worker_pool_slice(WorkerPool *pool, int worker);

// Does slices of a threadless pool for about that long. False once they have run out, or if the
// pool has threads to do them.
bool worker_pool_work(WorkerPool *pool, double seconds);

// Cancels the job and gives it up. Does not wait.
void worker_pool_drop(WorkerPool *pool, Job *job);
