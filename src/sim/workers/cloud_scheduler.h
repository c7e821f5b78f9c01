// Keeps a cloud in step with the shown time, in rounds on the pool.
#pragma once

#include "analysis/cloud_check.h"
#include "sim/run.h"
#include "sim/workers/worker_pool.h"

#define CLOUD_REACH_S 0.02 // points are drawn along their velocities, on or back, this far at most
#define CLOUD_BEHIND_S 0.1 // a picture that is farther from the shown time is visibly elsewhere

enum { CLOUD_POSES = 41 };

typedef struct CloudScheduler CloudScheduler;

typedef struct {
    size_t member;
    Pose pose;
} CloudPose;

// The cloud as its last round left it.
typedef struct {
    const CloudPoint *points; // in order of start angle
    size_t count;             // 0 before the first round
    double t;                 // s
    double dt;                // s, the step of the member in the middle
    bool behind;              // it is catching up with a jump of the shown time
    CloudTrust trust;         // as far as the members have ever been, even if that is past `t`
    const CloudPose *poses;   // of a few members, evenly chosen
    size_t pose_count;
} CloudPicture;

// NULL if refused.
CloudScheduler *cloud_scheduler_create(WorkerPool *pool, const Scene *scene, Error *error);
// Does not wait.
void cloud_scheduler_destroy(CloudScheduler *scheduler);

// Whether both scenes have the same cloud, apart from changes in mid-swing.
bool cloud_scheduler_same(const Scene *a, const Scene *b);

// Takes the picture of a round that has finished. Never waits.
void cloud_scheduler_collect(CloudScheduler *scheduler);
// Collects, and starts the next round: toward the shown time `t` (s), or the run's if that is
// later. Never waits. The scene is the one that the run now has.
void cloud_scheduler_follow(CloudScheduler *scheduler, const Scene *scene, const Run *run,
                            double t);
// Returns once the picture is that of `t`.
void cloud_scheduler_finish(CloudScheduler *scheduler, const Scene *scene, const Run *run,
                            double t);

bool cloud_scheduler_busy(const CloudScheduler *scheduler);
const CloudPicture *cloud_scheduler_picture(const CloudScheduler *scheduler);

// The picture's time, s. NAN if it is empty, or left from before the run was rewound or restarted.
double cloud_scheduler_picture_time(const CloudPicture *picture, const Run *run);
