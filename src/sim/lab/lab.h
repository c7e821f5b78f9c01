// The instruments and the cloud of one window or picture, kept up to date on worker threads.
//
// Call everything here from one thread.
#pragma once

#include "analysis/results.h"
#include "sim/lab/swarm.h"
#include "sim/run.h"

typedef struct Lab Lab;

typedef enum {
    LAB_DIVERGENCE,
    LAB_SPECTRUM,
    LAB_SECTION,
    LAB_SWEEP,
    LAB_FLIPS,
    LAB_SLOT_COUNT
} LabSlot;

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

// For a command: starts one instrument on exactly this scene, unless it has it already.
void lab_ask(Lab *lab, LabSlot slot, const Scene *scene);
// Collects its results after waiting up to `timeout` (s). True once no work is left.
bool lab_wait(Lab *lab, LabSlot slot, double timeout);

const Instrument *lab_instrument(LabSlot slot);

// The newest results, valid until the next follow or finish. For a moment after a change they are
// those of the scene before, and say so in their study. NULL if there are none.
const Results *lab_results(const Lab *lab, LabSlot slot);

// How much of the work for the present scene is done, 0 to 1.
double lab_progress(const Lab *lab, LabSlot slot);

// Why the instrument cannot measure this scene; NULL if it can.
const Error *lab_refusal(const Lab *lab, LabSlot slot);

// NULL without a cloud.
const CloudPicture *lab_cloud(const Lab *lab);
const Error *lab_cloud_refusal(const Lab *lab);
