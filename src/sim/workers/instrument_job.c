#include "sim/workers/instrument_job.h"

#include "base/memory.h"

#include <SDL_mutex.h>
#include <stdlib.h>

typedef struct {
    void *desk;
    ResultQueue findings;
} Seat;

// What the workers use. It outlives a cancelled task until the last of them has left.
struct Shared {
    Plan plan;
    atomic_size_t next;
    SDL_mutex *lock; // guards the inbox
    ResultQueue inbox;
    Seat seats[WORKER_POOL_MAX_THREADS];
};

static bool work(void *data, int worker) {
    Shared *shared = data;
    const Instrument *instrument = shared->plan.instrument;
    // A copy, since neighbouring seats share a cache line.
    Seat seat = shared->seats[worker];
    seat.desk = seat.desk ? seat.desk : memory_zeroed(1, instrument->desk_size);
    const bool more = instrument->work(&shared->plan, seat.desk, &shared->next, &seat.findings);
    SDL_LockMutex(shared->lock);
    result_queue_move(&shared->inbox, &seat.findings);
    SDL_UnlockMutex(shared->lock);
    shared->seats[worker] = seat;
    return more;
}

static void destroy(void *data) {
    Shared *shared = data;
    for (int i = 0; i < WORKER_POOL_MAX_THREADS; i++) {
        free(shared->seats[i].desk);
        free(shared->seats[i].findings.list);
    }
    free(shared->inbox.list);
    SDL_DestroyMutex(shared->lock);
    free(shared);
}

bool instrument_job_start(InstrumentJob *task, WorkerPool *pool, const Instrument *instrument,
                          const Scene *scene, Error *error) {
    *task = (InstrumentJob){.pool = pool};
    Plan plan;
    if (!plan_make(&plan, instrument, scene, error) ||
        !results_init(&task->results, &plan, error)) {
        return false;
    }
    task->shared = memory_zeroed(1, sizeof(Shared));
    task->shared->plan = plan;
    task->shared->lock = SDL_CreateMutex();
    task->job = worker_pool_add(pool, (JobSpec){work, destroy, task->shared});
    worker_pool_start(pool, task->job);
    return true;
}

bool instrument_job_collect(InstrumentJob *task, double timeout) {
    if (!task->job) {
        return false;
    }
    const bool done = worker_pool_wait(task->pool, task->job, timeout);
    const ResultQueue empty = task->collected;
    SDL_LockMutex(task->shared->lock);
    task->collected = task->shared->inbox;
    task->shared->inbox = empty;
    SDL_UnlockMutex(task->shared->lock);

    const bool news = done || task->collected.count > 0;
    results_take(&task->results, &task->collected);
    if (done) {
        task->results.complete = true;
        task->results.progress = 1;
        instrument_job_stop(task);
    }
    return news;
}

void instrument_job_stop(InstrumentJob *task) {
    if (task->job) {
        worker_pool_drop(task->pool, task->job);
    }
    task->job = NULL;
    task->shared = NULL;
}

void instrument_job_destroy(InstrumentJob *task) {
    instrument_job_stop(task);
    results_destroy(&task->results);
    free(task->collected.list);
    *task = (InstrumentJob){0};
}
