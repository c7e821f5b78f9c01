#include "sim/lab/lab.h"

#include "analysis/flip.h"
#include "analysis/section.h"
#include "analysis/spectrum.h"
#include "analysis/sweep.h"
#include "base/memory.h"
#include "sim/lab/divergence.h"
#include "sim/lab/task.h"

#include <stdlib.h>

static const Instrument *const instruments[LAB_SLOT_COUNT] = {
    [LAB_DIVERGENCE] = &divergence_instrument,
    [LAB_SPECTRUM] = &spectrum_instrument,
    [LAB_SECTION] = &section_instrument,
    [LAB_SWEEP] = &sweep_instrument,
    [LAB_FLIPS] = &flip_instrument,
};

typedef struct {
    bool asked;
    Scene scene;
    Error refusal;
    Task task;
    Task before; // shown until `task` has something, so that a slider does not blank the view
} Slot;

struct Lab {
    int threads;
    Pool *pool;
    uint64_t revision;
    Slot slots[LAB_SLOT_COUNT];
    Scene cloud_scene;
    Error cloud_refusal;
    Swarm *swarm;
};

Lab *lab_create(int threads) {
    Lab *lab = memory_zeroed(1, sizeof *lab);
    lab->threads = threads;
    return lab;
}

static void clear(Slot *slot) {
    task_destroy(&slot->task);
    task_destroy(&slot->before);
    slot->asked = false;
}

void lab_destroy(Lab *lab) {
    if (!lab) {
        return;
    }
    for (LabSlot i = 0; i < LAB_SLOT_COUNT; i++) {
        clear(&lab->slots[i]);
    }
    swarm_destroy(lab->swarm);
    if (lab->pool) {
        pool_destroy(lab->pool);
    }
    free(lab);
}

// Workers give way to a window, but not to a caller that only waits for them.
static Pool *pool_of(Lab *lab, bool waiting) {
    lab->pool = lab->pool ? lab->pool : pool_create(lab->threads, !waiting);
    return lab->pool;
}

static bool has_content(const Task *task) {
    return task->results.marks > 0 || task->results.complete;
}

static void collect(Lab *lab, Slot *slot, double timeout) {
    if (task_collect(&slot->task, timeout)) {
        Results *results = &slot->task.results;
        results->revision = ++lab->revision;
        results->first_revision = results->first_revision ? results->first_revision : lab->revision;
        task_destroy(&slot->before);
    }
}

static void ask(Lab *lab, LabSlot which, const Scene *scene, bool waiting) {
    Slot *slot = &lab->slots[which];
    if (slot->asked && study_same(instruments[which], &slot->scene, scene)) {
        return;
    }
    if (has_content(&slot->task)) {
        task_stop(&slot->task);
        slot->before = slot->task;
    } else {
        task_destroy(&slot->task);
    }
    slot->refusal.kind = ERROR_NONE;
    if (!task_start(&slot->task, pool_of(lab, waiting), instruments[which], scene,
                    &slot->refusal)) {
        clear(slot);
    }
    slot->asked = true;
    slot->scene = *scene;
}

static void follow_instruments(Lab *lab, const Scene *scene, bool waiting) {
    for (LabSlot i = 0; i < LAB_SLOT_COUNT; i++) {
        Slot *slot = &lab->slots[i];
        collect(lab, slot, 0);
        if (instruments[i]->view == scene->view) {
            // The scene's duration is the divergence's; beside it, the spectrum is the long view.
            Scene wanted = *scene;
            wanted.duration = i == LAB_SPECTRUM ? NAN : scene->duration;
            ask(lab, i, &wanted, waiting);
        } else if (slot->task.job) {
            clear(slot); // finished results stay, for when the view returns
        }
    }
}

static void choose_cloud(Lab *lab, const Scene *scene, bool waiting) {
    if (swarm_same(&lab->cloud_scene, scene)) {
        return;
    }
    lab->cloud_scene = *scene;
    lab->cloud_refusal.kind = ERROR_NONE;
    swarm_destroy(lab->swarm);
    lab->swarm =
        scene->cloud > 0 ? swarm_create(pool_of(lab, waiting), scene, &lab->cloud_refusal) : NULL;
}

void lab_follow(Lab *lab, const Scene *scene, const Run *run, double t) {
    follow_instruments(lab, scene, false);
    choose_cloud(lab, scene, false);
    if (lab->swarm) {
        swarm_follow(lab->swarm, run, t);
    }
}

bool lab_busy(const Lab *lab) {
    for (LabSlot i = 0; i < LAB_SLOT_COUNT; i++) {
        if (lab->slots[i].task.job) {
            return true;
        }
    }
    return lab->swarm && swarm_busy(lab->swarm);
}

void lab_finish(Lab *lab, const Scene *scene, const Run *run, double t) {
    follow_instruments(lab, scene, true);
    for (LabSlot i = 0; i < LAB_SLOT_COUNT; i++) {
        while (!lab_wait(lab, i, 0.1)) {
        }
    }
    choose_cloud(lab, scene, true);
    if (lab->swarm) {
        swarm_finish(lab->swarm, run, t);
    }
}

void lab_ask(Lab *lab, LabSlot slot, const Scene *scene) {
    ask(lab, slot, scene, true);
}

bool lab_wait(Lab *lab, LabSlot slot, double timeout) {
    collect(lab, &lab->slots[slot], timeout);
    return !lab->slots[slot].task.job;
}

const Instrument *lab_instrument(LabSlot slot) {
    return instruments[slot];
}

const Results *lab_results(const Lab *lab, LabSlot slot) {
    const Slot *own = &lab->slots[slot];
    return has_content(&own->task)     ? &own->task.results
           : has_content(&own->before) ? &own->before.results
                                       : NULL;
}

double lab_progress(const Lab *lab, LabSlot slot) {
    return lab->slots[slot].task.results.progress;
}

const Error *lab_refusal(const Lab *lab, LabSlot slot) {
    return lab->slots[slot].refusal.kind ? &lab->slots[slot].refusal : NULL;
}

const CloudPicture *lab_cloud(const Lab *lab) {
    return lab->swarm ? swarm_picture(lab->swarm) : NULL;
}

const Error *lab_cloud_refusal(const Lab *lab) {
    return lab->cloud_refusal.kind ? &lab->cloud_refusal : NULL;
}
