// A scene being run, with its past: all that the views draw. It has no thread of its own.
#pragma once

#include "sim/history.h"
#include "sim/separation_log.h"

enum { EXPERIMENT_EARLIER_RUNS = 3, EXPERIMENT_CHANGES = 16 };

typedef struct {
    Scene scene;
    Run run;         // at or just past the shown time
    Moment origin;   // the start or the last change in mid-swing: as far back as rewinding goes
    History history; // after a rewind it reaches past the run, and stays true
    Sample shown;

    uint64_t starts;    // counts restarts
    uint64_t revisions; // counts the times that samples were withdrawn, restarts included
    double trails_from; // s; trails leave out what is earlier
    double changes[EXPERIMENT_CHANGES]; // s, the latest changes in mid-swing, newest first
    int change_count;
    // The largest size that each variable has had, or will have in the first seconds.
    double largest[VARIABLE_KINDS][MAX_COORDINATES];
    double largest_so_far[VARIABLE_KINDS][MAX_COORDINATES]; // without looking ahead
    double shortest, shortest_so_far; // m: likewise, the least of a coordinate that is a length

    SeparationLog separation;
    SeparationLog earlier_runs[EXPERIMENT_EARLIER_RUNS]; // newest first
    int earlier_run_total;                               // counts them, to number their labels
} Experiment;

// The scene must have passed scene_check, here and below.
Experiment *experiment_create(const Scene *scene);
void experiment_destroy(Experiment *experiment);

// A copy with memory of its own.
Experiment *experiment_copy(const Experiment *experiment);

// Goes back to an earlier copy, and frees that. Moments of the same run that have left the history
// since then stay out of it; the copy's own moment must not be among them.
void experiment_restore(Experiment *experiment, Experiment *copy);

// Starts again from t = 0. The separation so far joins the earlier runs.
void experiment_restart(Experiment *experiment, const Scene *scene);

// Takes the scene's masses, lengths and so on in mid-swing. On failure nothing changes.
bool experiment_change(Experiment *experiment, const Scene *scene, Error *error);

// Hides the trails so far, and forgets the earlier runs.
void experiment_clear(Experiment *experiment);

// Keeps a moment of this run, unless the history has it already.
void experiment_record(Experiment *experiment, const Moment *moment);

// Shows time `t` (s), between steps if need be; at most the run's own time.
void experiment_show(Experiment *experiment, double t);

// Steps on this thread to the step nearest `t` (s), and shows it. False if the motion blew up.
bool experiment_advance(Experiment *experiment, double t);

// Moves the run to the kept moment nearest `t` (s), earlier or later, and shows it.
void experiment_seek(Experiment *experiment, double t);

// The first time that experiment_seek can reach and the last time known, s; and the moment then.
double experiment_earliest_time(const Experiment *experiment);
double experiment_latest_time(const Experiment *experiment);
Moment experiment_latest(const Experiment *experiment);

// Whether the history reaches past the run.
bool experiment_is_rewound(const Experiment *experiment);

// The shown moment of one pendulum, as the last point of its series.
SeriesPoint experiment_shown_point(const Experiment *experiment, Role role);

bool experiment_has_length(const Experiment *experiment); // as pendulum_has_length

// The largest size of any angle, as in `largest`; rad.
double experiment_largest_angle(const Experiment *experiment);
