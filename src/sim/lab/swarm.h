// Keeps a cloud in step with the shown time, in rounds on the pool.
#pragma once

#include "analysis/cloud.h"
#include "sim/lab/pool.h"
#include "sim/run.h"

typedef struct Swarm Swarm;

// The cloud as its last round left it.
typedef struct {
    const Speck *specks; // in order of start angle
    size_t count;        // 0 before the first round
    double t;            // s
    double dt;           // s, the step of the member in the middle
    bool behind;         // it is visibly short of the shown time
} CloudPicture;

// NULL if refused.
Swarm *swarm_create(Pool *pool, const Scene *scene, Error *error);
// Does not wait.
void swarm_destroy(Swarm *swarm);

// Whether both scenes have the same cloud, but for the bodies, which come from the run.
bool swarm_same(const Scene *a, const Scene *b);

// Collects a finished round and starts the next, toward the time `t` (s). Never waits.
void swarm_follow(Swarm *swarm, const Run *run, double t);
// Returns once the picture is that of `t`.
void swarm_finish(Swarm *swarm, const Run *run, double t);

bool swarm_busy(const Swarm *swarm);
const CloudPicture *swarm_picture(const Swarm *swarm);
