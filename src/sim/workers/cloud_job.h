// The workers' side of a cloud: its members, and one round of moving them all.
#pragma once

#include "analysis/cloud.h"
#include "sim/workers/worker_pool.h"

#include <stdatomic.h>

enum { CLOUD_JOB_CHUNK = 256, CLOUD_JOB_LEGS = 32, CLOUD_JOB_SAVES = 64 };

// A stretch of one epoch.
typedef struct {
    Pendulum pendulum;
    double from, to; // s since the epoch's origin
} Segment;

typedef struct {
    bool seeding;                 // begin at the start,
    const Member *source;         // or at a save, or else where the members are
    Segment legs[CLOUD_JOB_LEGS]; // each but the last ends its epoch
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
    Member *saves[CLOUD_JOB_SAVES];
    CloudPoint *points;
    Round round;
    atomic_size_t next; // 0 at the start of a round
} CloudJob;

CloudJob *cloud_job_create(const Scene *scene, Simd simd);
JobSpec cloud_job_spec(CloudJob *cloud_job);
