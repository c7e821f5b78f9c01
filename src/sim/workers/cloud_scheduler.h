// Keeps a cloud in step with the shown time, in rounds on the pool.
#pragma once

#include "analysis/cloud.h"
#include "sim/run.h"
#include "sim/workers/worker_pool.h"

typedef struct CloudScheduler CloudScheduler;

// The cloud as its last round left it.
typedef struct {
    const CloudPoint *points; // in order of start angle
    size_t count;             // 0 before the first round
    double t;                 // s
    double dt;                // s, the step of the member in the middle
    bool behind;              // it is visibly short of the shown time
} CloudPicture;

// NULL if refused.
CloudScheduler *cloud_scheduler_create(WorkerPool *pool, const Scene *scene, Error *error);
// Does not wait.
void cloud_scheduler_destroy(CloudScheduler *scheduler);

// Whether both scenes have the same cloud, apart from changes in mid-swing.
bool cloud_scheduler_same(const Scene *a, const Scene *b);

// Collects a finished round and starts the next, toward the time `t` (s). Never waits. The
// scene is the one that the run now has.
void cloud_scheduler_follow(CloudScheduler *scheduler, const Scene *scene, const Run *run,
                            double t);
// Returns once the picture is that of `t`.
void cloud_scheduler_finish(CloudScheduler *scheduler, const Scene *scene, const Run *run,
                            double t);

bool cloud_scheduler_busy(const CloudScheduler *scheduler);
const CloudPicture *cloud_scheduler_picture(const CloudScheduler *scheduler);
