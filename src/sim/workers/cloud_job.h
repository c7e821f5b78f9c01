// The workers' side of a cloud: its members, and one round of moving them all.
#pragma once

#include "analysis/cloud.h"
#include "sim/workers/worker_pool.h"

#include <stdatomic.h>

enum {
    CLOUD_JOB_CHUNK = 256, // members in one slice of work
    CLOUD_JOB_SEGMENTS = 32,
    CLOUD_JOB_CHECKPOINTS = 64,
};

// What the workers are to do to every member. A checkpoint is a copy of all the members' values.
typedef struct {
    // The members begin at their starts, or at a checkpoint, or else where they are.
    bool from_start;
    const double *from_checkpoint;
    Segment segments[CLOUD_JOB_SEGMENTS]; // each but the last ends its epoch
    int segment_count;
    Pendulum shown;        // whose pose gives the points
    double *to_checkpoint; // to fill afterwards, or NULL
} CloudRound;

// The owner may touch it only between rounds. The pool frees it, with all that it points to.
typedef struct {
    Scene scene;
    Simd simd;
    CloudMembers members;
    double *checkpoints[CLOUD_JOB_CHECKPOINTS]; // NULL until first used
    CloudPoint *points;
    CloudRound round;
    atomic_size_t next; // 0 at the start of a round
} CloudJob;

CloudJob *cloud_job_create(const Scene *scene, int coordinates, Simd simd);
JobSpec cloud_job_spec(CloudJob *job);
