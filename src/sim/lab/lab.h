// The instruments and the cloud of one window or picture, kept up to date on worker threads.
//
// Call everything here from one thread.
#pragma once

#include "sim/run.h"

typedef struct Lab Lab;

// 0 threads means one for each core. They start with the first piece of work.
Lab *lab_create(int threads);
void lab_destroy(Lab *lab);

// Once a frame: starts or cancels work to suit the scene, collects results, and moves the cloud
// toward the shown time `t` (s). Never waits.
void lab_follow(Lab *lab, const Scene *scene, const Run *run, double t);

// Whether the picture will still change.
bool lab_busy(const Lab *lab);

// As lab_follow, but returns only when all is complete.
void lab_finish(Lab *lab, const Scene *scene, const Run *run, double t);
