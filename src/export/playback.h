// Takes a scene to the times that pictures and videos show, with its instruments and its cloud
// complete. It works in slices, and reports its progress after each.
#pragma once

#include "base/forecast.h"
#include "sim/kept_runs.h"
#include "sim/measurement/comparison.h"
#include "sim/workers/analyzer.h"

typedef void PlaybackReport(void *context, const Forecast *forecast);

typedef struct {
    const Scene *scene;
    const Lesson *lesson; // for the runs that its `step` compares; may be NULL
    int step;             // from 0
    int threads;          // as for analyzer_create
    double guess;         // s of work in all that is to be made, as the sum of its stages' guesses
    double slice;         // s of work, roughly, between reports; 0 for a second
    Comparison *comparison; // of the scene's recording, if the caller has one; else NULL
    PlaybackReport *report;
    void *context;
} PlaybackSpec;

typedef struct {
    PlaybackSpec spec;
    Experiment *experiment;     // NULL until playback_start_at
    Comparison *own_comparison; // made when the spec has none
    bool has_asked;             // that for the present scene's keys
    bool shows_recording;
    KeptRuns kept;
    Analyzer *analyzer;
    Forecast forecast;
    double cost; // s of work on one core, in a second of motion
} Playback;

Playback playback_create(PlaybackSpec spec);
void playback_destroy(Playback *playback);

// The scene's recording at the time shown; NULL if it has none.
const Race *playback_race(const Playback *playback);

// Leaves the scene for that of another `step` (from 0) of the lesson. What has been measured stays,
// in case that step shows it too.
void playback_take_step(Playback *playback, int step);

// For a caller that cannot wait: does one slice of the way to the step nearest `t` (s), and returns
// the share that is done, which is 1 only at the end. It makes no report. A motion that blows up
// ends there, as in the window.
double playback_approach(Playback *playback, double t);

// The functions below fail if the motion blows up, if a recording that they need has no fit, or if
// an interrupt that is being held arrives.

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
