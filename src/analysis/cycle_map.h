// Where a driven pendulum is after whole cycles of its drive, and how that depends on where it
// began. The work is done on the lanes, a few steps at a time.
//
// As a vector, a state is its positions, and then its rates over a typical rate.
#pragma once

#include "analysis/cycle_period.h"
#include "analysis/lanes.h"
#include "analysis/square_matrix.h"
#include "scene/scene.h"

typedef struct {
    Pendulum pendulum;
    State start, end;
    bool failed; // its step is too large for the motion, so the rest has no meaning
    // How far it is from the start after 1, 2... cycles, as far as it has run.
    double gaps[CYCLE_PERIOD_LONGEST];
    SquareMatrix slopes; // of the end against the start, if asked for

    Simd simd;
    int cycles, cycle;
    int64_t cycle_steps, steps; // in a cycle, and so far in this one
    int column, columns;        // of `slopes`: the first in the lanes, and how many are wanted
    Lanes lanes;
} CycleMap;

// Chooses the pendulum, for all that follows. The map must not be moved after this.
void cycle_map_use(CycleMap *map, const Scene *scene, Simd simd);

void cycle_map_begin(CycleMap *map, const State *start, int cycles, bool with_slopes);

// Takes its steps off `budget`, until that is spent. True once the cycles are done.
bool cycle_map_work(CycleMap *map, int *budget);

// `to` less `from`, as a vector, without whole turns. Returns its length.
double cycle_map_difference(const CycleMap *map, const State *to, const State *from,
                            double *vector);

State cycle_map_moved(const CycleMap *map, const State *from, const double *vector);
