#include "sim/workers/worker_pool.h"

#include "base/memory.h"
#include "base/os/os.h"

#include <SDL.h>
#include <stdio.h>
#include <stdlib.h>

struct Job {
    JobSpec spec;
    Job *next;
    bool wanted[WORKER_POOL_MAX_THREADS]; // whether each worker has more to do
    int wanting, inside;
    bool dropped;
};

typedef struct {
    WorkerPool *pool;
    SDL_Thread *thread;
    int index;
} Worker;

struct WorkerPool {
    SDL_mutex *lock; // guards the jobs and `closing`
    SDL_cond *started, *finished;
    Job *jobs;
    bool closing, yielding;
    int threads;
    Worker workers[WORKER_POOL_MAX_THREADS];
};

static void unlink_job(WorkerPool *pool, const Job *job) {
    Job **link = &pool->jobs;
    while (*link != job) {
        link = &(*link)->next;
    }
    *link = job->next;
}

static void append_job(WorkerPool *pool, Job *job) {
    Job **link = &pool->jobs;
    while (*link) {
        link = &(*link)->next;
    }
    job->next = NULL;
    *link = job;
}

static void free_job(Job *job) {
    job->spec.destroy(job->spec.data);
    free(job);
}

// Called and left with the lock held.
static void take_slice(WorkerPool *pool, Job *job, int worker) {
    unlink_job(pool, job);
    append_job(pool, job);
    job->inside++;
    SDL_UnlockMutex(pool->lock);
    const bool more = job->spec.work(job->spec.data, worker);
    SDL_LockMutex(pool->lock);
    job->inside--;
    job->wanted[worker] = more;
    job->wanting -= !more;
    if (job->dropped && job->inside == 0) {
        SDL_UnlockMutex(pool->lock);
        free_job(job);
        SDL_LockMutex(pool->lock);
    } else if (job->wanting == 0) {
        SDL_CondBroadcast(pool->finished);
    }
}

static int serve(void *argument) {
    const Worker *worker = argument;
    WorkerPool *pool = worker->pool;
    if (pool->yielding) {
        os_give_way();
    }
    SDL_LockMutex(pool->lock);
    while (!pool->closing) {
        Job *job = pool->jobs;
        while (job && !job->wanted[worker->index]) {
            job = job->next;
        }
        if (job) {
            take_slice(pool, job, worker->index);
        } else {
            SDL_CondWait(pool->started, pool->lock);
        }
    }
    SDL_UnlockMutex(pool->lock);
    return 0;
}

WorkerPool *worker_pool_create(int threads, bool yielding) {
    WorkerPool *pool = memory_zeroed(1, sizeof *pool);
    pool->lock = SDL_CreateMutex();
    pool->started = SDL_CreateCond();
    pool->finished = SDL_CreateCond();
    pool->yielding = yielding;
    const int wanted = SDL_min(threads > 0 ? threads : SDL_GetCPUCount(), WORKER_POOL_MAX_THREADS);
    // Fewer threads than were asked for give the same results.
    for (; pool->threads < wanted; pool->threads++) {
        Worker *worker = &pool->workers[pool->threads];
        *worker = (Worker){.pool = pool, .index = pool->threads};
        worker->thread = SDL_CreateThread(serve, "worker", worker);
        if (!worker->thread) {
            break;
        }
    }
    if (pool->threads == 0) {
        fprintf(stderr, "pendula: cannot start a thread: %s\n", SDL_GetError());
        abort();
    }
    return pool;
}

void worker_pool_destroy(WorkerPool *pool) {
    SDL_LockMutex(pool->lock);
    pool->closing = true;
    SDL_CondBroadcast(pool->started);
    SDL_UnlockMutex(pool->lock);
    for (int i = 0; i < pool->threads; i++) {
        SDL_WaitThread(pool->workers[i].thread, NULL);
    }
    SDL_DestroyCond(pool->finished);
    SDL_DestroyCond(pool->started);
    SDL_DestroyMutex(pool->lock);
    free(pool);
}

Job *worker_pool_add(WorkerPool *pool, JobSpec spec) {
    Job *job = memory_zeroed(1, sizeof *job);
    job->spec = spec;
    SDL_LockMutex(pool->lock);
    append_job(pool, job);
    SDL_UnlockMutex(pool->lock);
    return job;
}

void worker_pool_start(WorkerPool *pool, Job *job) {
    SDL_LockMutex(pool->lock);
    for (int i = 0; i < pool->threads; i++) {
        job->wanted[i] = true;
    }
    job->wanting = pool->threads;
    SDL_UnlockMutex(pool->lock);
    SDL_CondBroadcast(pool->started);
}

bool worker_pool_wait(WorkerPool *pool, const Job *job, double timeout) {
    SDL_LockMutex(pool->lock);
    if (job->wanting > 0 && timeout > 0) {
        SDL_CondWaitTimeout(pool->finished, pool->lock, (Uint32)(timeout * 1000));
    }
    const bool done = job->wanting == 0;
    SDL_UnlockMutex(pool->lock);
    return done;
}

void worker_pool_drop(WorkerPool *pool, Job *job) {
    SDL_LockMutex(pool->lock);
    unlink_job(pool, job);
    job->dropped = true;
    const bool empty = job->inside == 0;
    SDL_UnlockMutex(pool->lock);
    if (empty) {
        free_job(job);
    }
}
