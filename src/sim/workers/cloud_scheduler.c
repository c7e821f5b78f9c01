#include "sim/workers/cloud_scheduler.h"

#include "analysis/plan.h"
#include "base/memory.h"
#include "scene/setup.h"
#include "sim/workers/cloud_job.h"

#include <stdlib.h>
#include <string.h>

#define SAVE_BYTES 1e8  // for going back in time without starting over
#define ROUND_STEPS 4e6 // live, so that a cloud that lags is still seen to move
#define CHUNK_STEPS 5e5 // so that a round is cancelled promptly
#define AHEAD_S 0.02    // specks are drawn back along their velocities by this much at most
#define JUMP_S 0.5      // a longer change of the shown time is a jump, not a frame
#define INSTANT_S 1e-9

// A moment of the cloud.
typedef struct {
    size_t epoch;
    double since; // s after the epoch's origin
    double t;     // s
} Place;

struct CloudScheduler {
    WorkerPool *pool;
    Job *job;
    CloudJob *cloud_job;
    bool running;
    double round_steps; // the most in a round
    Epoch *epochs;
    size_t epoch_count, epoch_capacity;
    Place place;  // of the members, once the round under way is done
    bool lost;    // they are in a past that no longer happened, or not yet seeded
    bool changed; // the bodies have, so the specks must be placed again
    Place saves[CLOUD_JOB_SAVES];
    int save_count, save_limit;
    double save_every; // s
    double shown;      // s, the time of the last frame
    double lead;       // s, how much later the next frame is likely to be
    CloudPoint *points;
    CloudPicture picture;
};

CloudScheduler *cloud_scheduler_create(WorkerPool *pool, const Scene *scene, Error *error) {
    Simd simd;
    if (!simd_choose(&simd, error) || !plan_check_method(scene, "the cloud", error)) {
        return NULL;
    }
    CloudScheduler *scheduler = memory_zeroed(1, sizeof *scheduler);
    scheduler->pool = pool;
    scheduler->cloud_job = cloud_job_create(scene, simd);
    scheduler->job = worker_pool_add(pool, cloud_job_spec(scheduler->cloud_job));
    scheduler->lost = true;
    scheduler->save_limit =
        (int)clamp(SAVE_BYTES / (scene->cloud * sizeof(Member)), 2, CLOUD_JOB_SAVES);
    scheduler->save_every = 0.5;
    scheduler->points = memory_zeroed(scheduler->cloud_job->count, sizeof(CloudPoint));
    const Pendulum pendulum = setup_pendulum(scene, setup_start(scene));
    scheduler->picture.dt = cloud_step(scene, &pendulum, setup_start(scene));
    return scheduler;
}

void cloud_scheduler_destroy(CloudScheduler *scheduler) {
    if (scheduler) {
        worker_pool_drop(scheduler->pool, scheduler->job);
        free(scheduler->epochs);
        free(scheduler->points);
        free(scheduler);
    }
}

bool cloud_scheduler_same(const Scene *a, const Scene *b) {
    static const Key keys[] = {KEY_SYSTEM, KEY_THETA1, KEY_THETA2, KEY_OMEGA1, KEY_OMEGA2,
                               KEY_DT,     KEY_METHOD, KEY_CLOUD,  KEY_SPREAD};
    for (int i = 0; i < COUNT_OF(keys); i++) {
        if (key_differs(a, b, keys[i])) {
            return false;
        }
    }
    return true;
}

static bool same_epoch(const Epoch *a, const Epoch *b) {
    const Bodies p = a->pendulum.bodies;
    const Bodies q = b->pendulum.bodies;
    return a->origin == b->origin && a->pendulum.dt == b->pendulum.dt &&
           a->pendulum.method == b->pendulum.method && p.m1 == q.m1 && p.m2 == q.m2 &&
           p.l1 == q.l1 && p.l2 == q.l2 && p.c1 == q.c1 && p.c2 == q.c2 && p.i1 == q.i1 &&
           p.i2 == q.i2 && p.g == q.g && p.friction1 == q.friction1 && p.friction2 == q.friction2 &&
           p.gyro == q.gyro;
}

// Makes `epoch` the last one, and forgets whatever came after its origin.
static void note_epoch(CloudScheduler *scheduler, Epoch epoch) {
    size_t kept = scheduler->epoch_count;
    if (kept > 0 && same_epoch(&scheduler->epochs[kept - 1], &epoch)) {
        return;
    }
    while (kept > 0 && scheduler->epochs[kept - 1].origin >= epoch.origin) {
        kept--;
    }
    scheduler->epochs =
        memory_reserve(scheduler->epochs, &scheduler->epoch_capacity, kept + 1, sizeof epoch);
    scheduler->epochs[kept] = epoch;
    scheduler->epoch_count = kept + 1;
    scheduler->changed = true;
    // Members that ran a frame past the change can step back to it.
    scheduler->lost |= scheduler->place.epoch >= kept ||
                       scheduler->place.t > epoch.origin + AHEAD_S + 4 * scheduler->lead;
    while (scheduler->save_count > 0 &&
           scheduler->saves[scheduler->save_count - 1].t >= epoch.origin) {
        scheduler->save_count--;
    }
}

// Begins the round at the last save up to `t` if the members are lost, or that is nearer.
static void choose_source(CloudScheduler *scheduler, Round *round, double t) {
    int save = scheduler->save_count - 1;
    while (save >= 0 && scheduler->saves[save].t > t) {
        save--;
    }
    if (save >= 0 && (scheduler->lost || scheduler->saves[save].t > scheduler->place.t)) {
        round->source = scheduler->cloud_job->saves[save];
        scheduler->place = scheduler->saves[save];
    } else if (scheduler->lost) {
        round->seeding = true;
        scheduler->place = (Place){0};
    }
}

static void plan_legs(CloudScheduler *scheduler, Round *round, double t) {
    const double count = (double)scheduler->cloud_job->count;
    const double steps =
        fmin(scheduler->round_steps / count, CHUNK_STEPS / fmin(count, CLOUD_JOB_CHUNK));
    Place *place = &scheduler->place;
    const double end = clamp(t, place->t, place->t + steps * scheduler->picture.dt);
    for (;;) {
        const Epoch *epoch = &scheduler->epochs[place->epoch];
        const double change =
            place->epoch + 1 < scheduler->epoch_count ? epoch[1].origin : INFINITY;
        // While time stands at a change, more changes may replace it, so it is not yet crossed.
        const bool reached = fmin(t, end) > change + INSTANT_S;
        const bool crossing = reached && round->leg_count + 1 < CLOUD_JOB_LEGS;
        place->t = crossing ? change : reached ? fmax(change, place->t) : end;
        round->legs[round->leg_count++] =
            (Segment){epoch->pendulum, place->since, place->t - epoch->origin};
        place->since = place->t - epoch->origin;
        if (!crossing) {
            round->bodies = epoch[place->t > change - AHEAD_S].pendulum.bodies;
            return;
        }
        *place = (Place){place->epoch + 1, 0, change};
    }
}

// When the saves are full, every other one goes and they are made half as often.
static void plan_save(CloudScheduler *scheduler, Round *round) {
    Member **saves = scheduler->cloud_job->saves;
    const double last = scheduler->save_count ? scheduler->saves[scheduler->save_count - 1].t : 0;
    if (scheduler->place.t < last + scheduler->save_every || round->source) {
        return;
    }
    if (scheduler->save_count == scheduler->save_limit) {
        scheduler->save_count /= 2;
        scheduler->save_every *= 2;
        for (int i = 0; i < scheduler->save_count; i++) {
            Member *spare = saves[i];
            saves[i] = saves[2 * i + 1];
            saves[2 * i + 1] = spare;
            scheduler->saves[i] = scheduler->saves[2 * i + 1];
        }
        return;
    }
    Member **save = &saves[scheduler->save_count];
    *save = *save ? *save : memory_zeroed(scheduler->cloud_job->count, sizeof(Member));
    round->copy = *save;
    scheduler->saves[scheduler->save_count++] = scheduler->place;
}

static void collect(CloudScheduler *scheduler, double timeout) {
    if (scheduler->running && worker_pool_wait(scheduler->pool, scheduler->job, timeout)) {
        CloudJob *cloud_job = scheduler->cloud_job;
        CloudPoint *fresh = cloud_job->points;
        cloud_job->points = scheduler->points;
        scheduler->points = fresh;
        scheduler->picture = (CloudPicture){.points = fresh,
                                            .count = cloud_job->count,
                                            .t = scheduler->place.t,
                                            .dt = cloud_job->members[cloud_job->count / 2].dt};
        scheduler->running = false;
    }
}

// Starts a round toward `t` unless the members are there, or at most `slack` (s) past it.
static void steer(CloudScheduler *scheduler, const Run *run, double t, double slack) {
    if (scheduler->epoch_count == 0) {
        note_epoch(scheduler, (Epoch){0, run->pendulums[ROLE_A]});
    }
    note_epoch(scheduler, (Epoch){run->origin, run->pendulums[ROLE_A]});
    scheduler->lost |= scheduler->place.t > t + slack;
    if (scheduler->running ||
        !(scheduler->lost || scheduler->changed || t > scheduler->place.t + INSTANT_S)) {
        return;
    }
    Round *round = &scheduler->cloud_job->round;
    *round = (Round){0};
    choose_source(scheduler, round, t);
    plan_legs(scheduler, round, t);
    plan_save(scheduler, round);
    scheduler->lost = scheduler->changed = false;
    scheduler->running = true;
    atomic_store(&scheduler->cloud_job->next, 0);
    worker_pool_start(scheduler->pool, scheduler->job);
}

void cloud_scheduler_follow(CloudScheduler *scheduler, const Run *run, double t) {
    // A round is shown a frame after it starts, so it aims that far ahead.
    const double frame = t - scheduler->shown;
    scheduler->lead = 0.5 * (scheduler->lead + (frame > 0 && frame < JUMP_S ? frame : 0));
    scheduler->lead = frame <= 0 && scheduler->lead < 1e-3 ? 0 : scheduler->lead;
    scheduler->shown = t;
    scheduler->round_steps = ROUND_STEPS;
    collect(scheduler, 0);
    steer(scheduler, run, t + scheduler->lead, AHEAD_S + 3 * scheduler->lead);
    scheduler->picture.behind = fabs(t - scheduler->picture.t) > 0.1 + 4 * scheduler->lead;
}

void cloud_scheduler_finish(CloudScheduler *scheduler, const Run *run, double t) {
    scheduler->lead = 0;
    scheduler->shown = t;
    scheduler->round_steps = INFINITY;
    do {
        collect(scheduler, 1);
        steer(scheduler, run, t, INSTANT_S);
    } while (scheduler->running);
    scheduler->picture.behind = false;
}

bool cloud_scheduler_busy(const CloudScheduler *scheduler) {
    return scheduler->running || scheduler->lead > 0;
}

const CloudPicture *cloud_scheduler_picture(const CloudScheduler *scheduler) {
    return &scheduler->picture;
}
