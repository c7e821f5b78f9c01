#include "sim/physics_thread.h"

#include "base/memory.h"
#include "base/os/os.h"

#include <SDL_mutex.h>
#include <SDL_thread.h>
#include <stdlib.h>
#include <string.h>

enum { QUEUED = 1024, BATCH = 64, SLICE_STEPS = 20000, NAP_MS = 4 };
_Static_assert((int)QUEUED < (int)HISTORY_MARGIN, "one collection must fit the history's margin");

static const double stall_s = 0.1;  // a longer delay is dropped, not caught up
static const double lead_s = 0.012; // the run stays this far ahead, so frames fall between states

// Simulated time as a function of the wall clock.
typedef struct {
    double wall, t, speed;
} Anchor;

typedef struct {
    Run run;
    Anchor anchor;
    double until;
    double kept;              // share of the speed
    double kept_wall, kept_t; // where its measurement began
} Headway;

struct PhysicsThread {
    SDL_Thread *thread;
    SDL_mutex *lock;
    SDL_cond *wake;
    // Under the lock:
    bool stopping;
    uint64_t orders;
    Headway headway;
    Sample queue[QUEUED];
    int queued;
    // The collector's own:
    Sample collected[QUEUED];
};

static double anchor_time(Anchor anchor, double wall) {
    return anchor.t + (wall - anchor.wall) * anchor.speed;
}

static int64_t due_tick(const Headway *headway, double wall) {
    const Run *run = &headway->run;
    const int64_t due =
        run_tick_at(run, anchor_time(headway->anchor, wall + lead_s) + run->tick / 2);
    const int64_t last = run_tick_at(run, headway->until);
    return due < last ? due : last;
}

// A few milliseconds of work at most. Returns the number of samples made.
static int work(Headway *headway, Sample batch[BATCH]) {
    Run *run = &headway->run;
    Anchor *anchor = &headway->anchor;
    const double wall = os_clock();
    if (anchor_time(*anchor, wall - stall_s) > run->now.t) {
        *anchor = (Anchor){wall, run->now.t, anchor->speed};
    }
    if (wall - headway->kept_wall > 1) {
        const double t = fmin(run->now.t, anchor_time(*anchor, wall));
        headway->kept = (t - headway->kept_t) / ((wall - headway->kept_wall) * anchor->speed);
        headway->kept_wall = wall;
        headway->kept_t = t;
    }

    const int64_t steps = run->substeps[ROLE_A] + run->substeps[ROLE_B] + run->substeps[ROLE_CHECK];
    const int64_t slice = run->now.ticks + 1 + SLICE_STEPS / steps;
    const int64_t goal = due_tick(headway, wall) < slice ? due_tick(headway, wall) : slice;
    int count = 0;
    while (run->now.ticks < goal && count < BATCH && !run->blown_up) {
        const int64_t row = run_next_row(run, RUN_SAMPLE_S);
        if (run_advance(run, row < goal ? row : goal) && row <= goal) {
            batch[count++] = run_sample(run, &run->now);
        }
    }
    return count;
}

static bool is_idle(const PhysicsThread *live) {
    const Headway *headway = &live->headway;
    return headway->anchor.speed == 0 || headway->run.blown_up || live->queued + BATCH > QUEUED ||
           headway->run.now.ticks >= run_tick_at(&headway->run, headway->until);
}

static int thread_main(void *context) {
    PhysicsThread *live = context;
    Sample batch[BATCH];
    SDL_LockMutex(live->lock);
    while (!live->stopping) {
        if (is_idle(live)) {
            SDL_CondWait(live->wake, live->lock);
            continue;
        }
        Headway headway = live->headway;
        const uint64_t order = live->orders;
        SDL_UnlockMutex(live->lock);
        const int count = work(&headway, batch);
        const bool ahead = headway.run.now.ticks >= due_tick(&headway, os_clock() - lead_s / 4);
        SDL_LockMutex(live->lock);

        if (order == live->orders) {
            live->headway = headway;
            memcpy(live->queue + live->queued, batch, (size_t)count * sizeof *batch);
            live->queued += count;
            if (ahead && !live->stopping) {
                SDL_CondWaitTimeout(live->wake, live->lock, NAP_MS);
            }
        }
    }
    SDL_UnlockMutex(live->lock);
    return 0;
}

PhysicsThread *physics_thread_start(Error *error) {
    PhysicsThread *live = memory_zeroed(1, sizeof *live);
    live->lock = SDL_CreateMutex();
    live->wake = SDL_CreateCond();
    live->thread = live->lock && live->wake ? SDL_CreateThread(thread_main, "physics", live) : NULL;
    if (!live->thread) {
        error_failed(error, "cannot start the physics thread: %s", SDL_GetError());
        physics_thread_stop(live);
        return NULL;
    }
    return live;
}

void physics_thread_stop(PhysicsThread *live) {
    if (!live) {
        return;
    }
    SDL_LockMutex(live->lock);
    live->stopping = true;
    SDL_CondSignal(live->wake);
    SDL_UnlockMutex(live->lock);
    SDL_WaitThread(live->thread, NULL);
    SDL_DestroyCond(live->wake);
    SDL_DestroyMutex(live->lock);
    free(live);
}

void physics_thread_order(PhysicsThread *live, const Run *run, Pace pace) {
    const double wall = os_clock();
    SDL_LockMutex(live->lock);
    Headway *headway = &live->headway;
    if (!pace.keep_clock || pace.speed != headway->anchor.speed) {
        *headway = (Headway){.anchor = {wall, run->now.t, pace.speed},
                             .kept = 1,
                             .kept_wall = wall,
                             .kept_t = run->now.t};
    }
    headway->run = *run;
    headway->until = pace.until;
    live->queued = 0;
    live->orders++;
    SDL_CondSignal(live->wake);
    SDL_UnlockMutex(live->lock);
}

double physics_thread_collect(PhysicsThread *live, Experiment *experiment) {
    SDL_LockMutex(live->lock);
    const Headway headway = live->headway;
    const int count = live->queued;
    memcpy(live->collected, live->queue, (size_t)count * sizeof(Sample));
    live->queued = 0;
    if (count + BATCH > QUEUED) {
        SDL_CondSignal(live->wake);
    }
    SDL_UnlockMutex(live->lock);

    experiment->run = headway.run;
    for (int i = 0; i < count; i++) {
        experiment_record(experiment, &live->collected[i]);
    }
    experiment_show(experiment, anchor_time(headway.anchor, os_clock()));
    return headway.kept;
}
