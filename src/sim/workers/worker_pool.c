#include "sim/workers/worker_pool.h"

#include "base/error.h"
#include "base/memory.h"
#include "base/os/os.h"
#include "base/os/process.h"

#include <SDL.h>
#include <stdio.h>
#include <stdlib.h>

struct Job {
    JobSpec spec;
    Job *next;
    bool has_work_for[WORKER_POOL_MAX_THREADS];
    int workers_left;   // those that it has work for; 0 when it is done
    int slices_running; // a dropped job is freed when there are none
    bool dropped;
};

typedef struct {
    WorkerPool *pool;
    SDL_Thread *thread;
    int index;
} Worker;

struct WorkerPool {
    SDL_mutex *lock;              // guards the jobs and `closing`
    SDL_cond *started, *finished; // NULL without threads; SDL ignores a signal to that
    Job *jobs;                    // in the order of their turns
    bool closing, yielding, threadless;
    int worker_count;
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

// Call with the lock held. NULL if there is none.
static Job *next_job_for(const WorkerPool *pool, int worker) {
    Job *job = pool->jobs;
    while (job && !job->has_work_for[worker]) {
        job = job->next;
    }
    return job;
}

// Takes the job whose turn it is, and moves it to the back of the list. NULL if there is none.
static Job *begin_slice(WorkerPool *pool, int worker) {
    SDL_LockMutex(pool->lock);
    Job *job = next_job_for(pool, worker);
    if (job) {
        unlink_job(pool, job);
        append_job(pool, job);
        job->slices_running++;
    }
    SDL_UnlockMutex(pool->lock);
    return job;
}

static void end_slice(WorkerPool *pool, Job *job, int worker, bool more) {
    SDL_LockMutex(pool->lock);
    job->slices_running--;
    if (!more) {
        job->has_work_for[worker] = false;
        job->workers_left--;
    }
    const bool unused = job->dropped && job->slices_running == 0;
    if (!unused && job->workers_left == 0) {
        SDL_CondBroadcast(pool->finished);
    }
    SDL_UnlockMutex(pool->lock);
    if (unused) {
        free_job(job);
    }
}

bool worker_pool_slice(WorkerPool *pool, int worker) {
    Job *job = begin_slice(pool, worker);
    if (!job) {
        return false;
    }
    const bool more = job->spec.work(job->spec.data, worker);
    end_slice(pool, job, worker, more);
    return true;
}

// Sleeps until a job has work for this worker. False if the pool is closing instead.
static bool wait_for_work(WorkerPool *pool, int worker) {
    SDL_LockMutex(pool->lock);
    while (!pool->closing && !next_job_for(pool, worker)) {
        SDL_CondWait(pool->started, pool->lock);
    }
    const bool closing = pool->closing;
    SDL_UnlockMutex(pool->lock);
    return !closing;
}

static int thread_main(void *context) {
    const Worker *worker = context;
    if (worker->pool->yielding) {
        os_give_way();
    }
    while (wait_for_work(worker->pool, worker->index)) {
        worker_pool_slice(worker->pool, worker->index);
    }
    return 0;
}

// Makes do with fewer if it must, since they give the same results.
static void start_threads(WorkerPool *pool, int count) {
    while (pool->worker_count < count) {
        Worker *worker = &pool->workers[pool->worker_count];
        *worker = (Worker){.pool = pool, .index = pool->worker_count};
        worker->thread = SDL_CreateThread(thread_main, "worker", worker);
        if (!worker->thread) {
            break;
        }
        pool->worker_count++;
    }
    if (pool->worker_count == 0) {
        fprintf(stderr, "pendula: cannot start a thread: %s\n", SDL_GetError());
        _Exit(ERROR_FAILED);
    }
}

WorkerPool *worker_pool_create(int threads, bool yielding) {
    WorkerPool *pool = memory_zeroed(1, sizeof *pool);
    pool->lock = memory_checked(SDL_CreateMutex());
    pool->yielding = yielding;
    pool->threadless = threads == WORKER_POOL_THREADLESS || !os_has_threads();
    if (pool->threadless) {
        pool->worker_count = 1;
    } else {
        pool->started = memory_checked(SDL_CreateCond());
        pool->finished = memory_checked(SDL_CreateCond());
        const int wanted = threads > 0 ? threads : SDL_GetCPUCount();
        start_threads(pool, SDL_min(wanted, WORKER_POOL_MAX_THREADS));
    }
    return pool;
}

void worker_pool_destroy(WorkerPool *pool) {
    SDL_LockMutex(pool->lock);
    pool->closing = true;
    SDL_CondBroadcast(pool->started);
    SDL_UnlockMutex(pool->lock);
    for (int i = 0; i < pool->worker_count; i++) {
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
    for (int i = 0; i < pool->worker_count; i++) {
        job->has_work_for[i] = true;
    }
    job->workers_left = pool->worker_count;
    SDL_UnlockMutex(pool->lock);
    SDL_CondBroadcast(pool->started);
}

bool worker_pool_work(WorkerPool *pool, double seconds) {
    const double deadline = os_clock() + seconds;
    while (pool->threadless && worker_pool_slice(pool, 0)) {
        if (os_clock() >= deadline) {
            return true;
        }
    }
    return false;
}

static bool work_until_done(WorkerPool *pool, const Job *job, double timeout) {
    const double deadline = os_clock() + timeout;
    bool has_time = timeout > 0;
    while (job->workers_left > 0 && has_time) {
        worker_pool_slice(pool, 0);
        has_time = os_clock() < deadline;
    }
    return job->workers_left == 0;
}

bool worker_pool_wait(WorkerPool *pool, const Job *job, double timeout) {
    if (pool->threadless) {
        return work_until_done(pool, job, timeout);
    }
    SDL_LockMutex(pool->lock);
    if (job->workers_left > 0 && timeout > 0) {
        SDL_CondWaitTimeout(pool->finished, pool->lock, (Uint32)(timeout * 1000));
    }
    const bool done = job->workers_left == 0;
    SDL_UnlockMutex(pool->lock);
    return done;
}

void worker_pool_drop(WorkerPool *pool, Job *job) {
    SDL_LockMutex(pool->lock);
    unlink_job(pool, job);
    job->dropped = true;
    const bool unused = job->slices_running == 0;
    SDL_UnlockMutex(pool->lock);
    if (unused) {
        free_job(job);
    }
}
