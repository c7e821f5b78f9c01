// Takes a scene to the times that pictures and videos show, with its instruments and its cloud
// complete. It works in slices, and reports its progress after each.
#pragma once

#include "base/forecast.h"
#include "sim/kept_runs.h"
#include "sim/workers/analyzer.h"

typedef void PlaybackReport(void *context, const Forecast *forecast);

typedef struct {
    const Scene *scene;
    const Lesson *lesson; // for the runs that its `step` compares; may be NULL
    int step;             // from 0
    int threads;          // as for analyzer_create
    double guess;         // s of work in all that is to be made, as the sum of its stages' guesses
    PlaybackReport *report;
    void *context;
} PlaybackSpec;

typedef struct {
    PlaybackSpec spec;
    Experiment *experiment; // NULL until playback_start_at
    KeptRuns kept;
    Analyzer *analyzer;
    Forecast forecast;
    double slice; // s of motion
} Playback;

Playback playback_create(PlaybackSpec spec);
void playback_destroy(Playback *playback);

// The functions below fail if the motion blows up, or if an interrupt that is being held arrives.

// Starts afresh, and runs to the step nearest to `t` (s), in a stage whose guess is that of so much
// motion. Follow it with playback_show.
bool playback_start_at(Playback *playback, double t, Error *error);

// Begins a stage of the caller's own, such as a video's frames; `guess` is in seconds of work.
void playback_begin_stage(Playback *playback, double guess);

// The part of that stage between two fractions of it.
typedef struct {
    double from, to;
} StagePart;

// Goes on to show exactly `t` (s), between steps if need be.
bool playback_show(Playback *playback, double t, StagePart part, Error *error);
