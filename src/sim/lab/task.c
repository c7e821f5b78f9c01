#include "sim/lab/task.h"

#include "base/memory.h"

#include <SDL_mutex.h>
#include <stdlib.h>

typedef struct {
    void *desk;
    Findings findings;
} Seat;

// What the workers use. It outlives a cancelled task until the last of them has left.
struct Shared {
    Study study;
    atomic_size_t next;
    SDL_mutex *lock; // guards the inbox
    Findings inbox;
    Seat seats[POOL_MAX_THREADS];
};

static bool work(void *data, int worker) {
    Shared *shared = data;
    const Instrument *instrument = shared->study.instrument;
    // A copy, since neighbouring seats share a cache line.
    Seat seat = shared->seats[worker];
    seat.desk = seat.desk ? seat.desk : memory_zeroed(1, instrument->desk_size);
    const bool more = instrument->work(&shared->study, seat.desk, &shared->next, &seat.findings);
    SDL_LockMutex(shared->lock);
    findings_move(&shared->inbox, &seat.findings);
    SDL_UnlockMutex(shared->lock);
    shared->seats[worker] = seat;
    return more;
}

static void destroy(void *data) {
    Shared *shared = data;
    for (int i = 0; i < POOL_MAX_THREADS; i++) {
        free(shared->seats[i].desk);
        free(shared->seats[i].findings.list);
    }
    free(shared->inbox.list);
    SDL_DestroyMutex(shared->lock);
    free(shared);
}

bool task_start(Task *task, Pool *pool, const Instrument *instrument, const Scene *scene,
                Error *error) {
    *task = (Task){.pool = pool};
    Study study;
    if (!study_plan(&study, instrument, scene, error) ||
        !results_init(&task->results, &study, error)) {
        return false;
    }
    task->shared = memory_zeroed(1, sizeof(Shared));
    task->shared->study = study;
    task->shared->lock = SDL_CreateMutex();
    task->job = pool_add(pool, (JobSpec){work, destroy, task->shared});
    pool_start(pool, task->job);
    return true;
}

bool task_collect(Task *task, double timeout) {
    if (!task->job) {
        return false;
    }
    const bool done = pool_wait(task->pool, task->job, timeout);
    const Findings empty = task->collected;
    SDL_LockMutex(task->shared->lock);
    task->collected = task->shared->inbox;
    task->shared->inbox = empty;
    SDL_UnlockMutex(task->shared->lock);

    const bool news = done || task->collected.count > 0;
    results_take(&task->results, &task->collected);
    if (done) {
        task->results.complete = true;
        task->results.progress = 1;
        task_stop(task);
    }
    return news;
}

void task_stop(Task *task) {
    if (task->job) {
        pool_drop(task->pool, task->job);
    }
    task->job = NULL;
    task->shared = NULL;
}

void task_destroy(Task *task) {
    task_stop(task);
    results_destroy(&task->results);
    free(task->collected.list);
    *task = (Task){0};
}
