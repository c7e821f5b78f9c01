// Steps the sweeps of a resonance curve side by side in the lanes.
#pragma once

#include "analysis/lanes.h"
#include "analysis/resonance_dwell.h"
#include "analysis/resonance_range.h"

// A point's values.
typedef enum {
    RESONANCE_FREQUENCY, // Hz
    RESONANCE_AMPLITUDE, // rad; NaN if it goes over the top
    RESONANCE_KIND,      // a SwingKind
} ResonanceValue;

// One sweep, in the lane of its number.
typedef struct {
    ResonanceRange range;
    size_t done; // frequencies
    double frequency, t;
    Pendulum pendulum;
    int steps_in_look, steps_left;
    int stays_left;
    Dwell dwell;
} ResonanceSweep;

typedef struct {
    bool started;
    double decay; // 1/s
    ResonanceSweep sweeps[RESONANCE_SWEEPS];
    Lanes lanes;
} ResonanceSweeps;

// The scene at one frequency (Hz), started from `state`.
Scene resonance_sweeps_scene(const Scene *scene, double frequency, const State *state);

// The steps of that scene from one look to the next.
double resonance_sweeps_steps_in_look(const Scene *scene);

// An Instrument's `work`. `memory` is a ResonanceSweeps.
bool resonance_sweeps_work(const Plan *plan, void *memory, atomic_size_t *next, ResultQueue *queue);
