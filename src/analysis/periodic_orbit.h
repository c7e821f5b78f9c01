// Finds a motion that repeats after some cycles of the drive, stable or not, by Newton's method.
#pragma once

#include "analysis/cycle_map.h"

// Its multipliers are the factors by which small differences grow in one period.
typedef struct {
    State state;       // at the start of a cycle
    int period;        // in cycles, the shortest; CYCLE_PERIOD_NONE if none was found
    double multiplier; // the size of the largest
    // The product of 1 + each multiplier. It turns negative as one passes −1, at a period doubling.
    double flip_margin;
} PeriodicOrbit;

typedef struct {
    PeriodicOrbit orbit; // the guess so far
    int rounds;
} OrbitSearch;

// Starts on the map's pendulum, from a state that is near an orbit of this period.
void periodic_orbit_begin(OrbitSearch *search, CycleMap *map, const State *guess, int period);

// Call it whenever the map is done. True once `orbit` is final; else the map has more to do.
bool periodic_orbit_improve(OrbitSearch *search, CycleMap *map);

// Whether it was found, and no difference from it grows.
bool periodic_orbit_is_stable(const PeriodicOrbit *orbit);
