// The values that a bifurcation diagram sweeps, and the scene at each of them.
#pragma once

#include "base/error.h"
#include "scene/keys.h"

typedef struct {
    double from, to; // in the sweep's unit, with `auto` settled
} SweepRange;

SweepRange sweep_range(const Scene *scene);
double sweep_value(const Scene *scene, size_t index);

// The scene with the swept quantity at `value`.
Scene sweep_scene(const Scene *scene, double value);

// The value that the scene itself has; NaN if its angles differ in a sweep of them all.
double sweep_position(const Scene *scene);

// Whether all its values are one motion at different speeds, as when g is swept from rest.
bool sweep_only_rescales_time(const Scene *scene);

// Whether a drive acts, or is what it sweeps.
bool sweep_is_driven(const Scene *scene);

// Whether an end of its range is worked out from the masses, the lengths and gravity.
bool sweep_range_follows_scene(const Scene *scene);

// As an Instrument's `sets_key`.
bool sweep_sets_key(const Scene *scene, Key key);

// A plan's items are the indices with their bits reversed, so that a coarse picture comes first.
// Those at or past the count are to be skipped.
size_t sweep_item_count(const Scene *scene);
size_t sweep_index_of_item(const Scene *scene, size_t item);

// Refuses a sweep of what the pendulum lacks, and a range that does not rise, or that leaves the
// limits of its key.
bool sweep_check(const Scene *scene, Error *error);
