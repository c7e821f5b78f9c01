// The workers' side of a cloud: its members, and one round of moving them all.
#pragma once

#include "analysis/cloud.h"
#include "sim/lab/pool.h"

#include <stdatomic.h>

enum { HERD_CHUNK = 256, HERD_LEGS = 32, HERD_SAVES = 64 };

// A stretch of one epoch.
typedef struct {
    Pendulum pendulum;
    double from, to; // s since the epoch's origin
} Leg;

typedef struct {
    bool seeding;         // begin at the start,
    const Member *source; // or at a save, or else where the members are
    Leg legs[HERD_LEGS];  // each but the last ends its epoch
    int leg_count;
    Bodies bodies; // for the specks
    Member *copy;  // a save to fill, or NULL
} Round;

// The owner may touch it only between rounds. The job frees it.
typedef struct {
    Scene scene;
    Simd simd;
    size_t count;
    Member *members;
    Member *saves[HERD_SAVES];
    Speck *specks;
    Round round;
    atomic_size_t next; // 0 at the start of a round
} Herd;

Herd *herd_create(const Scene *scene, Simd simd);
JobSpec herd_job(Herd *herd);
