// The flip map: for a grid of start angles, the first time that any body swings over the top.
//
// Cells count from the lowest angles: `x` along θ1, `y` along θ2. The rest of the start is the
// scene's. Every scene and pendulum here must have TRAIT_FLIPS.
#pragma once

#include "analysis/results.h"

#define FLIP_MAP_DURATION 10 // s, for `duration = auto`

extern const Instrument flip_map_instrument;

// The scene that starts at the centre of a cell.
Scene flip_map_scene(const Scene *scene, int x, int y);

// How much more energy than the least that a flip needs the start has, J. None can at 0 or below.
// It is INFINITY under a drive, which can supply what is lacking.
double flip_map_spare_energy(const Pendulum *pendulum, const State *start);

// About how long the pendulum takes to fall, which few flips beat; s. INFINITY without gravity.
double flip_map_fall_time(const Pendulum *pendulum);

// The end of the step in which the cell flips, s; INFINITY if it does not within the duration,
// and NaN if its step could not follow it. While the cell is unknown, that of the nearest coarser
// cell, or else 0.
double flip_map_time(const Results *results, int x, int y);

bool flip_map_is_known(const Results *results, int x, int y);

// How many cells flip.
size_t flip_map_count(const Results *results);
