#include "sim/workers/instrument_job.h"

#include "base/memory.h"

#include <SDL_mutex.h>
#include <stdlib.h>

typedef struct {
    void *scratch;
    ResultQueue queue;
} WorkerMemory;

// What the workers use. It outlives a cancelled job until the last of them has left.
struct InstrumentWork {
    Plan plan;
    atomic_size_t next;
    SDL_mutex *lock; // guards the inbox
    ResultQueue inbox;
    WorkerMemory workers[WORKER_POOL_MAX_THREADS];
};

static bool work(void *data, int worker) {
    InstrumentWork *shared = data;
    const Instrument *instrument = shared->plan.instrument;
    // A copy, since the entries of neighbouring workers share a cache line.
    WorkerMemory own = shared->workers[worker];
    if (!own.scratch) {
        own.scratch = memory_zeroed(1, instrument->scratch_size);
    }
    const bool more = instrument->work(&shared->plan, own.scratch, &shared->next, &own.queue);
    SDL_LockMutex(shared->lock);
    result_queue_move(&shared->inbox, &own.queue);
    SDL_UnlockMutex(shared->lock);
    shared->workers[worker] = own;
    return more;
}

static void destroy(void *data) {
    InstrumentWork *shared = data;
    for (int i = 0; i < WORKER_POOL_MAX_THREADS; i++) {
        free(shared->workers[i].scratch);
        free(shared->workers[i].queue.list);
    }
    free(shared->inbox.list);
    SDL_DestroyMutex(shared->lock);
    free(shared);
}

bool instrument_job_start(InstrumentJob *job, WorkerPool *pool, const Instrument *instrument,
                          const Scene *scene, Error *error) {
    *job = (InstrumentJob){.pool = pool};
    Plan plan;
    if (!plan_make(&plan, instrument, scene, error) || !results_init(&job->results, &plan, error)) {
        return false;
    }
    job->shared = memory_zeroed(1, sizeof(InstrumentWork));
    job->shared->plan = plan;
    job->shared->lock = memory_checked(SDL_CreateMutex());
    job->pool_job =
        worker_pool_add(pool, (JobSpec){.work = work, .destroy = destroy, .data = job->shared});
    worker_pool_start(pool, job->pool_job);
    return true;
}

bool instrument_job_collect(InstrumentJob *job, double timeout) {
    if (!job->pool_job) {
        return false;
    }
    const bool done = worker_pool_wait(job->pool, job->pool_job, timeout);
    // Swapping the queues keeps the lock short.
    const ResultQueue empty = job->collected;
    SDL_LockMutex(job->shared->lock);
    job->collected = job->shared->inbox;
    job->shared->inbox = empty;
    SDL_UnlockMutex(job->shared->lock);

    const bool news = done || job->collected.count > 0;
    results_take(&job->results, &job->collected);
    if (done) {
        job->results.complete = true;
        job->results.progress = 1;
        instrument_job_stop(job);
    }
    return news;
}

void instrument_job_stop(InstrumentJob *job) {
    if (job->pool_job) {
        worker_pool_drop(job->pool, job->pool_job);
    }
    job->pool_job = NULL;
    job->shared = NULL;
}

void instrument_job_destroy(InstrumentJob *job) {
    instrument_job_stop(job);
    results_destroy(&job->results);
    free(job->collected.list);
    *job = (InstrumentJob){0};
}
