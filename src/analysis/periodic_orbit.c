#include "analysis/periodic_orbit.h"

#include <math.h>

enum { MOST_ROUNDS = 8 };

// Lengths of vectors.
#define CLOSED_GAP 1e-10
#define REPEATED_GAP 1e-7
#define LARGEST_CORRECTION 0.15 // a larger one may land on another orbit

// Newton's method fails at a multiplier of 1, so a symmetry counts as broken only a little past it.
#define STABLE_MULTIPLIER 1.001

void periodic_orbit_begin(OrbitSearch *search, CycleMap *map, const State *guess, int period) {
    *search = (OrbitSearch){.orbit = {.state = *guess, .period = period}};
    cycle_map_begin(map, guess, period, true);
}

static int shortest_period(const CycleMap *map, int period) {
    int shortest = 1;
    while (shortest < period &&
           (period % shortest != 0 || map->gaps[shortest - 1] > REPEATED_GAP)) {
        shortest++;
    }
    return shortest;
}

static bool give_up(OrbitSearch *search) {
    search->orbit.period = CYCLE_PERIOD_NONE;
    return true;
}

bool periodic_orbit_improve(OrbitSearch *search, CycleMap *map) {
    PeriodicOrbit *orbit = &search->orbit;
    if (map->failed) {
        return give_up(search);
    }
    double vector[SQUARE_MATRIX_MOST] = {0};
    if (cycle_map_difference(map, &map->start, &map->end, vector) < CLOSED_GAP) {
        const int period = shortest_period(map, orbit->period);
        if (period < orbit->period) {
            const State state = orbit->state;
            periodic_orbit_begin(search, map, &state, period);
            return false;
        }
        orbit->multiplier = square_matrix_radius(&map->slopes);
        orbit->flip_margin = square_matrix_solve(&map->slopes, 1, vector);
        return true;
    }
    if (++search->rounds > MOST_ROUNDS || square_matrix_solve(&map->slopes, -1, vector) == 0) {
        return give_up(search);
    }
    orbit->state = cycle_map_moved(map, &map->start, vector);
    if (!(cycle_map_difference(map, &orbit->state, &map->start, vector) < LARGEST_CORRECTION)) {
        return give_up(search);
    }
    cycle_map_begin(map, &orbit->state, orbit->period, true);
    return false;
}

bool periodic_orbit_is_stable(const PeriodicOrbit *orbit) {
    return orbit->period != CYCLE_PERIOD_NONE && orbit->flip_margin > 0 &&
           orbit->multiplier < STABLE_MULTIPLIER;
}
