#include "sim/lab/swarm.h"

#include "analysis/study.h"
#include "base/memory.h"
#include "scene/setup.h"
#include "sim/lab/herd.h"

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

struct Swarm {
    Pool *pool;
    Job *job;
    Herd *herd;
    bool running;
    double round_steps; // the most in a round
    Epoch *epochs;
    size_t epoch_count, epoch_capacity;
    Place place;  // of the members, once the round under way is done
    bool lost;    // they are in a past that no longer happened, or not yet seeded
    bool changed; // the bodies have, so the specks must be placed again
    Place saves[HERD_SAVES];
    int save_count, save_limit;
    double save_every; // s
    double shown;      // s, the time of the last frame
    double lead;       // s, how much later the next frame is likely to be
    Speck *specks;
    CloudPicture picture;
};

Swarm *swarm_create(Pool *pool, const Scene *scene, Error *error) {
    Simd simd;
    if (!simd_choose(&simd, error) || !study_check_method(scene, "the cloud", error)) {
        return NULL;
    }
    Swarm *swarm = memory_zeroed(1, sizeof *swarm);
    swarm->pool = pool;
    swarm->herd = herd_create(scene, simd);
    swarm->job = pool_add(pool, herd_job(swarm->herd));
    swarm->lost = true;
    swarm->save_limit = (int)clamp(SAVE_BYTES / (scene->cloud * sizeof(Member)), 2, HERD_SAVES);
    swarm->save_every = 0.5;
    swarm->specks = memory_zeroed(swarm->herd->count, sizeof(Speck));
    const Pendulum pendulum = setup_pendulum(scene, setup_start(scene));
    swarm->picture.dt = cloud_step(scene, &pendulum, setup_start(scene));
    return swarm;
}

void swarm_destroy(Swarm *swarm) {
    if (swarm) {
        pool_drop(swarm->pool, swarm->job);
        free(swarm->epochs);
        free(swarm->specks);
        free(swarm);
    }
}

bool swarm_same(const Scene *a, const Scene *b) {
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
static void note_epoch(Swarm *swarm, Epoch epoch) {
    size_t kept = swarm->epoch_count;
    if (kept > 0 && same_epoch(&swarm->epochs[kept - 1], &epoch)) {
        return;
    }
    while (kept > 0 && swarm->epochs[kept - 1].origin >= epoch.origin) {
        kept--;
    }
    swarm->epochs = memory_reserve(swarm->epochs, &swarm->epoch_capacity, kept + 1, sizeof epoch);
    swarm->epochs[kept] = epoch;
    swarm->epoch_count = kept + 1;
    swarm->changed = true;
    // Members that ran a frame past the change can step back to it.
    swarm->lost |=
        swarm->place.epoch >= kept || swarm->place.t > epoch.origin + AHEAD_S + 4 * swarm->lead;
    while (swarm->save_count > 0 && swarm->saves[swarm->save_count - 1].t >= epoch.origin) {
        swarm->save_count--;
    }
}

// Begins the round at the last save up to `t` if the members are lost, or that is nearer.
static void choose_source(Swarm *swarm, Round *round, double t) {
    int save = swarm->save_count - 1;
    while (save >= 0 && swarm->saves[save].t > t) {
        save--;
    }
    if (save >= 0 && (swarm->lost || swarm->saves[save].t > swarm->place.t)) {
        round->source = swarm->herd->saves[save];
        swarm->place = swarm->saves[save];
    } else if (swarm->lost) {
        round->seeding = true;
        swarm->place = (Place){0};
    }
}

static void plan_legs(Swarm *swarm, Round *round, double t) {
    const double count = (double)swarm->herd->count;
    const double steps = fmin(swarm->round_steps / count, CHUNK_STEPS / fmin(count, HERD_CHUNK));
    Place *place = &swarm->place;
    const double end = clamp(t, place->t, place->t + steps * swarm->picture.dt);
    for (;;) {
        const Epoch *epoch = &swarm->epochs[place->epoch];
        const double change = place->epoch + 1 < swarm->epoch_count ? epoch[1].origin : INFINITY;
        // While time stands at a change, more changes may replace it, so it is not yet crossed.
        const bool reached = fmin(t, end) > change + INSTANT_S;
        const bool crossing = reached && round->leg_count + 1 < HERD_LEGS;
        place->t = crossing ? change : reached ? fmax(change, place->t) : end;
        round->legs[round->leg_count++] =
            (Leg){epoch->pendulum, place->since, place->t - epoch->origin};
        place->since = place->t - epoch->origin;
        if (!crossing) {
            round->bodies = epoch[place->t > change - AHEAD_S].pendulum.bodies;
            return;
        }
        *place = (Place){place->epoch + 1, 0, change};
    }
}

// When the saves are full, every other one goes and they are made half as often.
static void plan_save(Swarm *swarm, Round *round) {
    Member **saves = swarm->herd->saves;
    const double last = swarm->save_count ? swarm->saves[swarm->save_count - 1].t : 0;
    if (swarm->place.t < last + swarm->save_every || round->source) {
        return;
    }
    if (swarm->save_count == swarm->save_limit) {
        swarm->save_count /= 2;
        swarm->save_every *= 2;
        for (int i = 0; i < swarm->save_count; i++) {
            Member *spare = saves[i];
            saves[i] = saves[2 * i + 1];
            saves[2 * i + 1] = spare;
            swarm->saves[i] = swarm->saves[2 * i + 1];
        }
        return;
    }
    Member **save = &saves[swarm->save_count];
    *save = *save ? *save : memory_zeroed(swarm->herd->count, sizeof(Member));
    round->copy = *save;
    swarm->saves[swarm->save_count++] = swarm->place;
}

static void collect(Swarm *swarm, double timeout) {
    if (swarm->running && pool_wait(swarm->pool, swarm->job, timeout)) {
        Herd *herd = swarm->herd;
        Speck *fresh = herd->specks;
        herd->specks = swarm->specks;
        swarm->specks = fresh;
        swarm->picture = (CloudPicture){.specks = fresh,
                                        .count = herd->count,
                                        .t = swarm->place.t,
                                        .dt = herd->members[herd->count / 2].dt};
        swarm->running = false;
    }
}

// Starts a round toward `t` unless the members are there, or at most `slack` (s) past it.
static void steer(Swarm *swarm, const Run *run, double t, double slack) {
    if (swarm->epoch_count == 0) {
        note_epoch(swarm, (Epoch){0, run->pendulums[ROLE_A]});
    }
    note_epoch(swarm, (Epoch){run->origin, run->pendulums[ROLE_A]});
    swarm->lost |= swarm->place.t > t + slack;
    if (swarm->running || !(swarm->lost || swarm->changed || t > swarm->place.t + INSTANT_S)) {
        return;
    }
    Round *round = &swarm->herd->round;
    *round = (Round){0};
    choose_source(swarm, round, t);
    plan_legs(swarm, round, t);
    plan_save(swarm, round);
    swarm->lost = swarm->changed = false;
    swarm->running = true;
    atomic_store(&swarm->herd->next, 0);
    pool_start(swarm->pool, swarm->job);
}

void swarm_follow(Swarm *swarm, const Run *run, double t) {
    // A round is shown a frame after it starts, so it aims that far ahead.
    const double frame = t - swarm->shown;
    swarm->lead = 0.5 * (swarm->lead + (frame > 0 && frame < JUMP_S ? frame : 0));
    swarm->lead = frame <= 0 && swarm->lead < 1e-3 ? 0 : swarm->lead;
    swarm->shown = t;
    swarm->round_steps = ROUND_STEPS;
    collect(swarm, 0);
    steer(swarm, run, t + swarm->lead, AHEAD_S + 3 * swarm->lead);
    swarm->picture.behind = fabs(t - swarm->picture.t) > 0.1 + 4 * swarm->lead;
}

void swarm_finish(Swarm *swarm, const Run *run, double t) {
    swarm->lead = 0;
    swarm->shown = t;
    swarm->round_steps = INFINITY;
    do {
        collect(swarm, 1);
        steer(swarm, run, t, INSTANT_S);
    } while (swarm->running);
    swarm->picture.behind = false;
}

bool swarm_busy(const Swarm *swarm) {
    return swarm->running || swarm->lead > 0;
}

const CloudPicture *swarm_picture(const Swarm *swarm) {
    return &swarm->picture;
}
