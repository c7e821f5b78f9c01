// A scene being run, with its past: all that the views draw. It has no thread of its own.
#pragma once

#include "sim/history.h"
#include "sim/separation_log.h"

enum { EXPERIMENT_GHOSTS = 3, EXPERIMENT_MARKS = 16 };

typedef struct {
    Scene scene;
    Run run;         // at or just past the shown time
    Moment origin;   // the start or the last change in mid-swing: as far back as rewinding goes
    History history; // after a rewind it reaches past the run, and stays true
    Sample shown;

    uint64_t starts;    // counts restarts
    uint64_t revisions; // counts the times that samples were withdrawn, restarts included
    double trails_from; // s; trails leave out what is earlier
    double marks[EXPERIMENT_MARKS]; // s, the latest changes in mid-swing
    int mark_count;
    double reach[PHASE_COUNT]; // the largest size of each phase variable, seen or foreseen

    SeparationLog gap;
    SeparationLog ghosts[EXPERIMENT_GHOSTS]; // of earlier runs, newest first
    int ghosts_made;
} Experiment;

// The scene must have passed setup_check, here and below.
Experiment *experiment_create(const Scene *scene);
void experiment_destroy(Experiment *experiment);

// Starts again from t = 0. The run so far becomes a ghost.
void experiment_restart(Experiment *experiment, const Scene *scene);

// Takes the scene's masses, lengths and so on in mid-swing. On failure nothing changes.
bool experiment_change(Experiment *experiment, const Scene *scene, Error *error);

// Hides the trails so far, and forgets the ghosts.
void experiment_clear(Experiment *experiment);

// Keeps a sample of this run, unless the history has it already.
void experiment_record(Experiment *experiment, const Sample *sample);

// Shows time `t` (s), between steps if need be; at most the run's own time.
void experiment_show(Experiment *experiment, double t);

// Steps on this thread to the step nearest `t` (s), and shows it. False if the motion blew up.
bool experiment_advance(Experiment *experiment, double t);

// Moves the run to the kept moment nearest `t` (s), earlier or later, and shows it.
void experiment_seek(Experiment *experiment, double t);

// The times that experiment_seek can reach, s, and the last moment known.
double experiment_earliest(const Experiment *experiment);
const Moment *experiment_latest(const Experiment *experiment);

// In rad, rad/s or J·s. Angles are not wrapped.
double experiment_phase(const Sample *sample, Role role, PhaseAxis axis);
