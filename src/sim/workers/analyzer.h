// The instruments and the cloud of one window or picture, kept up to date on worker threads.
//
// Call everything here from one thread.
#pragma once

#include "analysis/results.h"
#include "sim/run.h"
#include "sim/workers/cloud_scheduler.h"

typedef struct Analyzer Analyzer;

typedef enum {
    INSTRUMENT_DIVERGENCE,
    INSTRUMENT_LYAPUNOV,
    INSTRUMENT_SECTION,
    INSTRUMENT_SWEEP,
    INSTRUMENT_FLIP_MAP,
    INSTRUMENT_DRIVEN_SECTION,
    INSTRUMENT_ATTRACTOR,
    INSTRUMENT_RESONANCE,
    INSTRUMENT_COUNT
} InstrumentKind;

// 0 threads means one for each core. They start with the first piece of work.
Analyzer *analyzer_create(int threads);
void analyzer_destroy(Analyzer *analyzer);

// Once a frame: starts or cancels work to suit the scene, collects results, and moves the cloud
// toward the shown time `t` (s). Never waits.
void analyzer_follow(Analyzer *analyzer, const Scene *scene, const Run *run, double t);

// Where there are no threads, call this between frames. It works for about that long, and returns
// whether there is more to do.
bool analyzer_work(Analyzer *analyzer, double seconds);

// Whether the picture will still change.
bool analyzer_busy(const Analyzer *analyzer);

// As analyzer_follow, but returns only when all is complete.
void analyzer_finish(Analyzer *analyzer, const Scene *scene, const Run *run, double t);

// For a command: starts one instrument on exactly this scene, unless it has it already.
void analyzer_ask(Analyzer *analyzer, InstrumentKind kind, const Scene *scene);
// Starts those that the scene's view shows.
void analyzer_ask_view(Analyzer *analyzer, const Scene *scene);
// Collects one's results after waiting up to `timeout` (s). True once no work is left.
bool analyzer_wait(Analyzer *analyzer, InstrumentKind kind, double timeout);

const Instrument *analyzer_instrument(InstrumentKind kind);

// The newest results, valid until the next follow or finish. For a moment after a change they are
// those of the scene before, and say so in their plan. NULL if there are none.
const Results *analyzer_results(const Analyzer *analyzer, InstrumentKind kind);

// How much of the work for the present scene is done, 0 to 1.
double analyzer_progress(const Analyzer *analyzer, InstrumentKind kind);

// Why the instrument cannot measure this scene; NULL if it can.
const Error *analyzer_refusal(const Analyzer *analyzer, InstrumentKind kind);

// Takes the cloud's newest picture, and returns it as analyzer_cloud does. Never waits.
const CloudPicture *analyzer_collect_cloud(Analyzer *analyzer);

// NULL without a cloud.
const CloudPicture *analyzer_cloud(const Analyzer *analyzer);
const Error *analyzer_cloud_refusal(const Analyzer *analyzer);
