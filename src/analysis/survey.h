// Follows a study's pendulums through the batch, and refills each lane as soon as it is free.
#pragma once

#include "analysis/batch.h"
#include "analysis/study.h"

// One pendulum under way.
typedef struct {
    size_t item;
    Model model;
    double dt;                  // s
    State start, before, state; // `before` is one step earlier than `state`
    int64_t steps, last;        // taken so far, and in all
    Bounds bounds;
    double growth; // with a shadow: the logarithm of how much its distance has grown
} Probe;

typedef struct {
    // Whether a close neighbour runs beside each pendulum, to measure `growth`.
    bool shadowed;
    // Given `probe->item`, calls survey_launch and sets the bounds; or false, to skip the item.
    bool (*start)(const Study *study, Probe *probe, Findings *findings);
    // The probe has left its bounds in the last step. Sets new ones; or false, to end it.
    bool (*escape)(Probe *probe, Findings *findings);
    // It has lasted the whole duration. May be NULL.
    void (*finish)(const Probe *probe, Findings *findings);
} SurveyRules;

// A thread's desk.
typedef struct {
    bool ready, drained;
    bool busy[BATCH_LANES];
    Probe probes[BATCH_LANES];
    Batch batch;
} Survey;

// An Instrument's `work`.
bool survey_work(const SurveyRules *rules, const Study *study, Survey *survey, atomic_size_t *next,
                 Findings *findings);

// Starts the probe exactly as a run of `scene` starts.
void survey_launch(Probe *probe, const Scene *scene, double duration);

typedef enum { WATCH_THETA1, WATCH_OMEGA2 } Watched;

// The state at which the watched value passed `level` within the last step, and the time `t` (s).
State survey_locate(const Probe *probe, Watched watched, double level, double *t);
