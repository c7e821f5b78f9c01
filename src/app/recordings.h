// The recordings that the window has open, and which of them it shows.
//
// As a rule that is the one that the scene names. What the user asks of a recording is first tried
// apart from the scene, and enters it only once it has been fitted.
#pragma once

#include "app/race_clock.h"
#include "sim/measurement/comparison.h"

typedef enum {
    TRIAL_NONE,
    TRIAL_FILE, // that has just been opened
    TRIAL_KEYS, // other marks, answers or corrections for the scene's own
} Trial;

// A zeroed one has none.
typedef struct {
    Comparison *shown;   // all three are owned, and may be NULL
    Comparison *opening; // a file that may yet be refused
    Comparison *aside;   // the last that was fitted, in case the scene comes back to it
    Trial trial;
    ViewKind view_before;    // a TRIAL_FILE
    bool was_as_fitted;      // the model, before a TRIAL_KEYS
    SceneRecording followed; // the scene's keys
    RaceClock clock;
    bool holds_player;
    bool told_of_picture; // that it cannot be shown
    double due;           // s, wall clock: when there may be more to show
} Recordings;

void recordings_destroy(Recordings *recordings);

// NULL if none is shown.
const Race *recordings_race(const Recordings *recordings);

// If the scene's keys have changed, ends any trial and shows what they name.
void recordings_follow_scene(Recordings *recordings, const SceneRecording *keys);

// Back to what the scene names, with nothing left opening.
void recordings_end_trial(Recordings *recordings);

// Begins to open a film or a table.
bool recordings_open(Recordings *recordings, const char *name, Error *error);

// Shows the one that has been opening, on trial.
void recordings_try_opened(Recordings *recordings, ViewKind view_before);

// Whether work that the user has asked for is under way.
bool recordings_are_trying(const Recordings *recordings);

// Whether this scene is the model of the one that is shown.
bool recordings_are_raced_by(const Recordings *recordings, const Scene *scene);
