#include "sim/workers/analyzer.h"

#include "analysis/flip_map.h"
#include "analysis/lyapunov.h"
#include "analysis/section.h"
#include "analysis/sweep.h"
#include "base/memory.h"
#include "sim/workers/divergence.h"
#include "sim/workers/instrument_job.h"

#include <stdlib.h>

static const Instrument *const instruments[INSTRUMENT_COUNT] = {
    [INSTRUMENT_DIVERGENCE] = &divergence_instrument, [INSTRUMENT_LYAPUNOV] = &lyapunov_instrument,
    [INSTRUMENT_SECTION] = &section_instrument,       [INSTRUMENT_SWEEP] = &sweep_instrument,
    [INSTRUMENT_FLIP_MAP] = &flip_map_instrument,
};

typedef struct {
    bool asked;
    Scene scene;
    Error refusal;
    InstrumentJob task;
    InstrumentJob
        before; // shown until `task` has something, so that a slider does not blank the view
} Slot;

struct Analyzer {
    int threads;
    WorkerPool *pool;
    uint64_t revision;
    Slot slots[INSTRUMENT_COUNT];
    Scene cloud_scene;
    Error cloud_refusal;
    CloudScheduler *scheduler;
};

Analyzer *analyzer_create(int threads) {
    Analyzer *analyzer = memory_zeroed(1, sizeof *analyzer);
    analyzer->threads = threads;
    return analyzer;
}

static void clear(Slot *slot) {
    instrument_job_destroy(&slot->task);
    instrument_job_destroy(&slot->before);
    slot->asked = false;
}

void analyzer_destroy(Analyzer *analyzer) {
    if (!analyzer) {
        return;
    }
    for (InstrumentKind i = 0; i < INSTRUMENT_COUNT; i++) {
        clear(&analyzer->slots[i]);
    }
    cloud_scheduler_destroy(analyzer->scheduler);
    if (analyzer->pool) {
        worker_pool_destroy(analyzer->pool);
    }
    free(analyzer);
}

// Workers give way to a window, but not to a caller that only waits for them.
static WorkerPool *pool_of(Analyzer *analyzer, bool waiting) {
    analyzer->pool =
        analyzer->pool ? analyzer->pool : worker_pool_create(analyzer->threads, !waiting);
    return analyzer->pool;
}

static bool has_content(const InstrumentJob *task) {
    return task->results.marks > 0 || task->results.complete;
}

static void collect(Analyzer *analyzer, Slot *slot, double timeout) {
    if (instrument_job_collect(&slot->task, timeout)) {
        Results *results = &slot->task.results;
        results->revision = ++analyzer->revision;
        results->first_revision =
            results->first_revision ? results->first_revision : analyzer->revision;
        instrument_job_destroy(&slot->before);
    }
}

static void ask(Analyzer *analyzer, InstrumentKind which, const Scene *scene, bool waiting) {
    Slot *slot = &analyzer->slots[which];
    if (slot->asked && plan_same(instruments[which], &slot->scene, scene)) {
        return;
    }
    if (has_content(&slot->task)) {
        instrument_job_stop(&slot->task);
        slot->before = slot->task;
    } else {
        instrument_job_destroy(&slot->task);
    }
    slot->refusal.kind = ERROR_NONE;
    if (!instrument_job_start(&slot->task, pool_of(analyzer, waiting), instruments[which], scene,
                              &slot->refusal)) {
        clear(slot);
    }
    slot->asked = true;
    slot->scene = *scene;
}

static void follow_instruments(Analyzer *analyzer, const Scene *scene, bool waiting) {
    for (InstrumentKind i = 0; i < INSTRUMENT_COUNT; i++) {
        Slot *slot = &analyzer->slots[i];
        collect(analyzer, slot, 0);
        if (instruments[i]->view == scene->view) {
            // The scene's duration is the divergence's; beside it, the spectrum is the long view.
            Scene wanted = *scene;
            wanted.duration = i == INSTRUMENT_LYAPUNOV ? NAN : scene->duration;
            ask(analyzer, i, &wanted, waiting);
        } else if (slot->task.job) {
            clear(slot); // finished results stay, for when the view returns
        }
    }
}

static void choose_cloud(Analyzer *analyzer, const Scene *scene, bool waiting) {
    if (cloud_scheduler_same(&analyzer->cloud_scene, scene)) {
        return;
    }
    analyzer->cloud_scene = *scene;
    analyzer->cloud_refusal.kind = ERROR_NONE;
    cloud_scheduler_destroy(analyzer->scheduler);
    analyzer->scheduler = scene->cloud > 0 ? cloud_scheduler_create(pool_of(analyzer, waiting),
                                                                    scene, &analyzer->cloud_refusal)
                                           : NULL;
}

void analyzer_follow(Analyzer *analyzer, const Scene *scene, const Run *run, double t) {
    follow_instruments(analyzer, scene, false);
    choose_cloud(analyzer, scene, false);
    if (analyzer->scheduler) {
        cloud_scheduler_follow(analyzer->scheduler, run, t);
    }
}

bool analyzer_busy(const Analyzer *analyzer) {
    for (InstrumentKind i = 0; i < INSTRUMENT_COUNT; i++) {
        if (analyzer->slots[i].task.job) {
            return true;
        }
    }
    return analyzer->scheduler && cloud_scheduler_busy(analyzer->scheduler);
}

void analyzer_finish(Analyzer *analyzer, const Scene *scene, const Run *run, double t) {
    follow_instruments(analyzer, scene, true);
    for (InstrumentKind i = 0; i < INSTRUMENT_COUNT; i++) {
        while (!analyzer_wait(analyzer, i, 0.1)) {
        }
    }
    choose_cloud(analyzer, scene, true);
    if (analyzer->scheduler) {
        cloud_scheduler_finish(analyzer->scheduler, run, t);
    }
}

void analyzer_ask(Analyzer *analyzer, InstrumentKind slot, const Scene *scene) {
    ask(analyzer, slot, scene, true);
}

bool analyzer_wait(Analyzer *analyzer, InstrumentKind slot, double timeout) {
    collect(analyzer, &analyzer->slots[slot], timeout);
    return !analyzer->slots[slot].task.job;
}

const Instrument *analyzer_instrument(InstrumentKind slot) {
    return instruments[slot];
}

const Results *analyzer_results(const Analyzer *analyzer, InstrumentKind slot) {
    const Slot *own = &analyzer->slots[slot];
    return has_content(&own->task)     ? &own->task.results
           : has_content(&own->before) ? &own->before.results
                                       : NULL;
}

double analyzer_progress(const Analyzer *analyzer, InstrumentKind slot) {
    return analyzer->slots[slot].task.results.progress;
}

const Error *analyzer_refusal(const Analyzer *analyzer, InstrumentKind slot) {
    return analyzer->slots[slot].refusal.kind ? &analyzer->slots[slot].refusal : NULL;
}

const CloudPicture *analyzer_cloud(const Analyzer *analyzer) {
    return analyzer->scheduler ? cloud_scheduler_picture(analyzer->scheduler) : NULL;
}

const Error *analyzer_cloud_refusal(const Analyzer *analyzer) {
    return analyzer->cloud_refusal.kind ? &analyzer->cloud_refusal : NULL;
}
