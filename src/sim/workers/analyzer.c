#include "sim/workers/analyzer.h"

#include "analysis/attractor.h"
#include "analysis/driven_section.h"
#include "analysis/flip_map.h"
#include "analysis/lyapunov.h"
#include "analysis/resonance.h"
#include "analysis/section.h"
#include "analysis/sweep.h"
#include "base/memory.h"
#include "sim/workers/divergence.h"
#include "sim/workers/instrument_job.h"

#include <math.h>
#include <stdlib.h>

static const Instrument *const instruments[INSTRUMENT_COUNT] = {
    [INSTRUMENT_DIVERGENCE] = &divergence_instrument,
    [INSTRUMENT_LYAPUNOV] = &lyapunov_instrument,
    [INSTRUMENT_SECTION] = &section_instrument,
    [INSTRUMENT_SWEEP] = &sweep_instrument,
    [INSTRUMENT_FLIP_MAP] = &flip_map_instrument,
    [INSTRUMENT_DRIVEN_SECTION] = &driven_section_instrument,
    [INSTRUMENT_ATTRACTOR] = &attractor_instrument,
    [INSTRUMENT_RESONANCE] = &resonance_instrument,
};

// One instrument, and the scene that it was last asked to measure.
typedef struct {
    bool asked;
    Scene scene;
    Error refusal;
    InstrumentJob current;
    // Shown until `current` has something, so that a slider does not blank the view.
    InstrumentJob previous;
} Slot;

struct Analyzer {
    int threads;
    WorkerPool *pool;
    uint64_t revision;
    Slot slots[INSTRUMENT_COUNT];
    Scene cloud_scene;
    Error cloud_refusal;
    CloudScheduler *cloud; // NULL without one
};

Analyzer *analyzer_create(int threads) {
    Analyzer *analyzer = memory_zeroed(1, sizeof *analyzer);
    analyzer->threads = threads;
    return analyzer;
}

static void clear_slot(Slot *slot) {
    instrument_job_destroy(&slot->current);
    instrument_job_destroy(&slot->previous);
    slot->asked = false;
}

void analyzer_destroy(Analyzer *analyzer) {
    if (!analyzer) {
        return;
    }
    for (InstrumentKind i = 0; i < INSTRUMENT_COUNT; i++) {
        clear_slot(&analyzer->slots[i]);
    }
    cloud_scheduler_destroy(analyzer->cloud);
    if (analyzer->pool) {
        worker_pool_destroy(analyzer->pool);
    }
    free(analyzer);
}

// Workers give way to a window, but not to a caller that only waits for them.
static WorkerPool *pool_of(Analyzer *analyzer, bool waiting) {
    if (!analyzer->pool) {
        analyzer->pool = worker_pool_create(analyzer->threads, !waiting);
    }
    return analyzer->pool;
}

static bool has_content(const InstrumentJob *job) {
    return job->results.point_count > 0 || job->results.complete;
}

static void collect(Analyzer *analyzer, Slot *slot, double timeout) {
    if (instrument_job_collect(&slot->current, timeout)) {
        Results *results = &slot->current.results;
        results->revision = ++analyzer->revision;
        if (results->first_revision == 0) {
            results->first_revision = results->revision;
        }
        instrument_job_destroy(&slot->previous);
    }
}

static void ask(Analyzer *analyzer, InstrumentKind kind, const Scene *scene, bool waiting) {
    Slot *slot = &analyzer->slots[kind];
    if (slot->asked && plan_same(instruments[kind], &slot->scene, scene)) {
        return;
    }
    if (has_content(&slot->current)) {
        instrument_job_stop(&slot->current);
        slot->previous = slot->current;
    } else {
        instrument_job_destroy(&slot->current);
    }
    slot->refusal.kind = ERROR_NONE;
    if (!instrument_job_start(&slot->current, pool_of(analyzer, waiting), instruments[kind], scene,
                              &slot->refusal)) {
        clear_slot(slot);
    }
    slot->asked = true;
    slot->scene = *scene;
}

static void follow_instruments(Analyzer *analyzer, const Scene *scene, bool waiting) {
    for (InstrumentKind i = 0; i < INSTRUMENT_COUNT; i++) {
        Slot *slot = &analyzer->slots[i];
        collect(analyzer, slot, 0);
        const Instrument *instrument = instruments[i];
        const bool in_view = instrument->view == scene->view;
        if (in_view && (!instrument->applies || instrument->applies(scene))) {
            // In the view that the two share, the scene's duration is for the divergence alone.
            Scene wanted = *scene;
            if (i == INSTRUMENT_LYAPUNOV) {
                wanted.duration = NAN;
            }
            ask(analyzer, i, &wanted, waiting);
        } else if (in_view || slot->current.pool_job) {
            clear_slot(slot); // finished results of another view stay, for when it returns
        }
    }
}

static void choose_cloud(Analyzer *analyzer, const Scene *scene, bool waiting) {
    if (cloud_scheduler_same(&analyzer->cloud_scene, scene)) {
        return;
    }
    analyzer->cloud_scene = *scene;
    analyzer->cloud_refusal.kind = ERROR_NONE;
    cloud_scheduler_destroy(analyzer->cloud);
    analyzer->cloud = NULL;
    if (scene->cloud > 0) {
        analyzer->cloud =
            cloud_scheduler_create(pool_of(analyzer, waiting), scene, &analyzer->cloud_refusal);
    }
}

void analyzer_follow(Analyzer *analyzer, const Scene *scene, const Run *run, double t) {
    follow_instruments(analyzer, scene, false);
    choose_cloud(analyzer, scene, false);
    if (analyzer->cloud) {
        cloud_scheduler_follow(analyzer->cloud, scene, run, t);
    }
}

bool analyzer_work(Analyzer *analyzer, double seconds) {
    return analyzer->pool && worker_pool_work(analyzer->pool, seconds);
}

bool analyzer_busy(const Analyzer *analyzer) {
    for (InstrumentKind i = 0; i < INSTRUMENT_COUNT; i++) {
        if (analyzer->slots[i].current.pool_job) {
            return true;
        }
    }
    return analyzer->cloud && cloud_scheduler_busy(analyzer->cloud);
}

void analyzer_finish(Analyzer *analyzer, const Scene *scene, const Run *run, double t) {
    follow_instruments(analyzer, scene, true);
    for (InstrumentKind i = 0; i < INSTRUMENT_COUNT; i++) {
        while (!analyzer_wait(analyzer, i, 0.1)) {
        }
    }
    choose_cloud(analyzer, scene, true);
    if (analyzer->cloud) {
        cloud_scheduler_finish(analyzer->cloud, scene, run, t);
    }
}

void analyzer_ask(Analyzer *analyzer, InstrumentKind kind, const Scene *scene) {
    ask(analyzer, kind, scene, true);
}

void analyzer_ask_view(Analyzer *analyzer, const Scene *scene) {
    follow_instruments(analyzer, scene, true);
}

bool analyzer_wait(Analyzer *analyzer, InstrumentKind kind, double timeout) {
    collect(analyzer, &analyzer->slots[kind], timeout);
    return !analyzer->slots[kind].current.pool_job;
}

const Instrument *analyzer_instrument(InstrumentKind kind) {
    return instruments[kind];
}

const Results *analyzer_results(const Analyzer *analyzer, InstrumentKind kind) {
    const Slot *slot = &analyzer->slots[kind];
    if (has_content(&slot->current)) {
        return &slot->current.results;
    }
    return has_content(&slot->previous) ? &slot->previous.results : NULL;
}

double analyzer_progress(const Analyzer *analyzer, InstrumentKind kind) {
    return analyzer->slots[kind].current.results.progress;
}

const Error *analyzer_refusal(const Analyzer *analyzer, InstrumentKind kind) {
    return analyzer->slots[kind].refusal.kind != ERROR_NONE ? &analyzer->slots[kind].refusal : NULL;
}

const CloudPicture *analyzer_collect_cloud(Analyzer *analyzer) {
    if (analyzer->cloud) {
        cloud_scheduler_collect(analyzer->cloud);
    }
    return analyzer_cloud(analyzer);
}

const CloudPicture *analyzer_cloud(const Analyzer *analyzer) {
    return analyzer->cloud ? cloud_scheduler_picture(analyzer->cloud) : NULL;
}

const Error *analyzer_cloud_refusal(const Analyzer *analyzer) {
    return analyzer->cloud_refusal.kind != ERROR_NONE ? &analyzer->cloud_refusal : NULL;
}
