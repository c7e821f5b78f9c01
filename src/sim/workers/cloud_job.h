// The workers' side of a cloud: its members, and one round of moving them all.
#pragma once

#include "analysis/cloud_check.h"
#include "sim/workers/worker_pool.h"

#include <stdatomic.h>

enum {
    CLOUD_JOB_CHUNK = 256, // members in one slice of work
    CLOUD_JOB_SEGMENTS = 32,
    CLOUD_JOB_CHECKPOINTS = 64,
};

// All that changes in a cloud. A checkpoint is a copy of it.
typedef struct {
    CloudCheck checks[CLOUD_CHECKS];
    double values[]; // of the members
} CloudState;

// What the workers are to do to every member and check.
typedef struct {
    // The members begin at their starts, or at a checkpoint, or else where they are.
    bool from_start;
    const CloudState *from_checkpoint;
    Segment segments[CLOUD_JOB_SEGMENTS]; // each but the last ends its epoch
    int segment_count;
    Pendulum shown;            // whose pose gives the points
    CloudState *to_checkpoint; // to fill afterwards, or NULL
} CloudRound;

// The owner may touch it only between rounds. The pool frees it, with all that it points to.
typedef struct {
    Scene scene;
    Simd simd;
    CloudState *state;
    CloudMembers members; // of that state
    size_t check_count;
    CloudState *checkpoints[CLOUD_JOB_CHECKPOINTS]; // NULL until first used
    CloudPoint *points;
    CloudRound round;
    atomic_size_t next; // check or chunk; 0 at the start of a round
} CloudJob;

CloudJob *cloud_job_create(const Scene *scene, int coordinates, Simd simd);
JobSpec cloud_job_spec(CloudJob *job);

// The size of its CloudState.
size_t cloud_job_state_bytes(const CloudJob *job);

// What all its checks have found.
CloudTrust cloud_job_trust(const CloudJob *job);
