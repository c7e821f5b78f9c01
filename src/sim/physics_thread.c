#include "sim/physics_thread.h"

#include "base/memory.h"
#include "base/os/os.h"
#include "base/os/process.h"

#include <SDL_mutex.h>
#include <SDL_thread.h>
#include <stdlib.h>
#include <string.h>

enum {
    QUEUE_SIZE = 1024,   // moments that can wait to be collected
    SLICE_MOMENTS = 64,  // a slice ends after this many moments,
    SLICE_STEPS = 20000, // or about the work of this many steps of two bodies
    SLEEP_MS = 4,        // between slices, while the run is ahead of the clock
};
_Static_assert((int)QUEUE_SIZE < (int)SERIES_MARGIN,
               "one collection must fit the history's margin");

static const double stall_s = 0.1;      // a longer delay is dropped, not caught up
static const double catch_up_s = 0.008; // of each frame, at most, where there is no thread
static const double lead_s = 0.012; // the run stays this far ahead, so frames fall between states

// Simulated time as a function of the wall clock: it was `t` (s) at `wall` (s).
typedef struct {
    double wall, t;
    double speed, share; // as ordered, and the share of that at which the clock runs
} Anchor;

// A run, and how it keeps time. A slice works on a copy of this, outside the lock.
typedef struct {
    Run run;
    Anchor anchor;
    double until;       // s
    double speed_share; // of the ordered speed, as kept over the last second
    double measured_from_wall, measured_from_t; // s, where the next such second began
} Playback;

struct PhysicsThread {
    SDL_Thread *thread; // NULL if the caller does the slices
    SDL_mutex *lock;
    SDL_cond *wake; // NULL without a thread; SDL ignores a signal to that
    // Under the lock:
    bool stopping;
    bool ahead; // the last slice caught up with the clock, and no order has come since
    uint64_t order_count;
    double share; // for the anchor, which the next slice gives it
    Playback playback;
    Moment queue[QUEUE_SIZE];
    int queued;
    // Only for physics_thread_collect:
    Moment collected[QUEUE_SIZE];
};

static double anchor_time(Anchor anchor, double wall) {
    return anchor.t + (wall - anchor.wall) * anchor.speed * anchor.share;
}

static int64_t due_tick(const Playback *playback, double wall) {
    const Run *run = &playback->run;
    const int64_t due =
        run_tick_at(run, anchor_time(playback->anchor, wall + lead_s) + run->tick / 2);
    const int64_t last = run_tick_at(run, playback->until);
    return due < last ? due : last;
}

static void take_share(Anchor *anchor, double share, double wall) {
    if (share != anchor->share) {
        anchor->t = anchor_time(*anchor, wall);
        anchor->wall = wall;
        anchor->share = share;
    }
}

static void drop_long_delay(Playback *playback, double wall) {
    const double t = playback->run.now.t;
    if (anchor_time(playback->anchor, wall - stall_s) > t) {
        playback->anchor.wall = wall;
        playback->anchor.t = t;
    }
}

static void measure_speed(Playback *playback, double wall) {
    const double elapsed = wall - playback->measured_from_wall;
    if (elapsed > 1) {
        const double t = fmin(playback->run.now.t, anchor_time(playback->anchor, wall));
        playback->speed_share =
            (t - playback->measured_from_t) / (elapsed * playback->anchor.speed);
        playback->measured_from_wall = wall;
        playback->measured_from_t = t;
    }
}

// Advances toward the clock, for a few milliseconds at most. Returns the number of moments made.
static int advance(Playback *playback, double share, Moment moments[SLICE_MOMENTS]) {
    Run *run = &playback->run;
    const double wall = os_clock();
    take_share(&playback->anchor, share, wall);
    drop_long_delay(playback, wall);
    measure_speed(playback, wall);

    const int64_t slice_end = run->now.ticks + 1 + (int64_t)(SLICE_STEPS / run_tick_cost(run));
    const int64_t due = due_tick(playback, wall);
    const int64_t goal = due < slice_end ? due : slice_end;
    int count = 0;
    while (run->now.ticks < goal && count < SLICE_MOMENTS && !run->blown_up) {
        const int64_t row = run_next_row(run, RUN_SAMPLE_S);
        if (run_advance(run, row < goal ? row : goal) && row <= goal) {
            moments[count++] = run->now;
        }
    }
    return count;
}

static bool is_queue_full(const PhysicsThread *physics) {
    return physics->queued + SLICE_MOMENTS > QUEUE_SIZE;
}

// Whether only an order or a collection can give it work.
static bool is_idle(const PhysicsThread *physics) {
    const Playback *playback = &physics->playback;
    return playback->anchor.speed == 0 || playback->run.blown_up || is_queue_full(physics) ||
           playback->run.now.ticks >= run_tick_at(&playback->run, playback->until);
}

bool physics_thread_slice(PhysicsThread *physics) {
    SDL_LockMutex(physics->lock);
    const bool idle = is_idle(physics);
    const uint64_t order = physics->order_count;
    const double share = physics->share;
    Playback playback = physics->playback;
    SDL_UnlockMutex(physics->lock);
    if (idle) {
        return false;
    }

    Moment moments[SLICE_MOMENTS];
    const int count = advance(&playback, share, moments);
    const bool ahead = playback.run.now.ticks >= due_tick(&playback, os_clock() - lead_s / 4);

    SDL_LockMutex(physics->lock);
    if (order == physics->order_count) { // else a newer order has made this work stale
        physics->playback = playback;
        physics->ahead = ahead;
        memcpy(physics->queue + physics->queued, moments, (size_t)count * sizeof *moments);
        physics->queued += count;
    }
    const bool more = !physics->ahead && !is_idle(physics);
    SDL_UnlockMutex(physics->lock);
    return more;
}

void physics_thread_catch_up(PhysicsThread *physics) {
    const double deadline = os_clock() + catch_up_s;
    while (!physics->thread && physics_thread_slice(physics) && os_clock() < deadline) {
    }
}

// Sleeps until another slice is due. False if the thread is to stop instead.
static bool wait_for_work(PhysicsThread *physics) {
    SDL_LockMutex(physics->lock);
    if (physics->ahead && !physics->stopping) {
        SDL_CondWaitTimeout(physics->wake, physics->lock, SLEEP_MS);
    }
    while (is_idle(physics) && !physics->stopping) {
        SDL_CondWait(physics->wake, physics->lock);
    }
    const bool stopping = physics->stopping;
    SDL_UnlockMutex(physics->lock);
    return !stopping;
}

static int thread_main(void *context) {
    PhysicsThread *physics = context;
    while (wait_for_work(physics)) {
        physics_thread_slice(physics);
    }
    return 0;
}

PhysicsThread *physics_thread_start_threadless(void) {
    PhysicsThread *physics = memory_zeroed(1, sizeof *physics);
    physics->lock = memory_checked(SDL_CreateMutex());
    physics->share = 1;
    return physics;
}

PhysicsThread *physics_thread_start(Error *error) {
    PhysicsThread *physics = physics_thread_start_threadless();
    if (!os_has_threads()) {
        return physics;
    }
    physics->wake = memory_checked(SDL_CreateCond());
    physics->thread = SDL_CreateThread(thread_main, "physics", physics);
    if (!physics->thread) {
        error_failed(error, "cannot start the physics thread: %s", SDL_GetError());
        physics_thread_stop(physics);
        return NULL;
    }
    return physics;
}

void physics_thread_stop(PhysicsThread *physics) {
    if (!physics) {
        return;
    }
    SDL_LockMutex(physics->lock);
    physics->stopping = true;
    SDL_CondSignal(physics->wake);
    SDL_UnlockMutex(physics->lock);
    SDL_WaitThread(physics->thread, NULL);
    SDL_DestroyCond(physics->wake);
    SDL_DestroyMutex(physics->lock);
    free(physics);
}

void physics_thread_order(PhysicsThread *physics, const Run *run, Pace pace) {
    const double wall = os_clock();
    SDL_LockMutex(physics->lock);
    Playback *playback = &physics->playback;
    if (!pace.keep_clock || pace.speed != playback->anchor.speed) {
        *playback = (Playback){
            .anchor = {.wall = wall, .t = run->now.t, .speed = pace.speed, .share = physics->share},
            .speed_share = 1,
            .measured_from_wall = wall,
            .measured_from_t = run->now.t};
    }
    playback->run = *run;
    playback->until = pace.until;
    physics->queued = 0;
    physics->ahead = false;
    physics->order_count++;
    SDL_CondSignal(physics->wake);
    SDL_UnlockMutex(physics->lock);
}

void physics_thread_slow(PhysicsThread *physics, double share) {
    SDL_LockMutex(physics->lock);
    physics->share = share;
    SDL_UnlockMutex(physics->lock);
}

double physics_thread_collect(PhysicsThread *physics, Experiment *experiment) {
    SDL_LockMutex(physics->lock);
    const Playback playback = physics->playback;
    const int count = physics->queued;
    memcpy(physics->collected, physics->queue, (size_t)count * sizeof(Moment));
    if (is_queue_full(physics)) {
        SDL_CondSignal(physics->wake);
    }
    physics->queued = 0;
    SDL_UnlockMutex(physics->lock);

    experiment->run = playback.run;
    for (int i = 0; i < count; i++) {
        experiment_record(experiment, &physics->collected[i]);
    }
    experiment_show(experiment, anchor_time(playback.anchor, os_clock()));
    return playback.speed_share;
}
