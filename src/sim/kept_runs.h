// Runs that are kept to compare with the present one. Each keeps pace with the shown time, and is
// carried on past the moment at which it was kept, for up to ten minutes.
#pragma once

#include "scene/lesson.h"
#include "sim/experiment.h"

#define KEPT_RUNS_LONGEST_S 600.0 // a history holds this much

enum { KEPT_RUNS = 6 };
_Static_assert((int)STEP_MAX_COMPARED <= (int)KEPT_RUNS, "a step's runs all fit");

typedef struct {
    // Owned. Its system may differ from the present one, and no other has had its `revisions`.
    Experiment *experiment;
    double until;   // s: plots show it this far even before the present run gets there
    bool shown;     // its `shown` sample is of the present run's time
    bool ended;     // it will never get to that time: it blew up, or has had its ten minutes
    bool automatic; // kept by itself, and so the first to go
    int step;       // of the lesson that it comes from, from 1; or 0
    int mark;       // 0 to 5: how it is told from the others, for as long as it is kept
} KeptRun;

// A zeroed one is empty.
typedef struct {
    KeptRun runs[KEPT_RUNS]; // oldest first
    int count;
    uint64_t added; // counts the runs ever kept
} KeptRuns;

// Keeps a copy, unless the same motion is kept already. If six others are kept, the oldest
// automatic one goes. Failing that, an automatic run is not kept, and another displaces the oldest
// and returns false.
bool kept_runs_keep(KeptRuns *kept, const Experiment *experiment, bool automatic);

// Drops all, and keeps those that `step` (from 0) compares. They are computed by kept_runs_follow.
void kept_runs_take_step(KeptRuns *kept, const Lesson *lesson, int step);

void kept_runs_drop(KeptRuns *kept);
void kept_runs_drop_marked(KeptRuns *kept, int mark);

// Drops the automatic runs: all, or if `like` is not NULL, the one with its motion.
void kept_runs_drop_automatic(KeptRuns *kept, const Experiment *like);

// The run with its pendulums as they were at the shown time, before any later change in mid-swing.
Run kept_runs_shown_run(const KeptRun *kept);

// Does one slice of the work of showing time `t` (s) in each. True if work remains.
bool kept_runs_follow(KeptRuns *kept, double t);
