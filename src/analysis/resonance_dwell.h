// A pendulum's stay at one frequency of a resonance curve, until its swing is steady or time is up.
#pragma once

#include "physics/pendulum.h"

#include <stdint.h>

// It is looked at so many times in a cycle, and judged after each pair of cycles, since a vertical
// shake gives a swing of that period.
enum { DWELL_LOOKS_IN_CYCLE = 32, DWELL_FEWEST_CYCLES = 16 };

typedef enum {
    SWING_STEADY,
    SWING_UNSTEADY,     // its amplitude, the largest of late, was still changing
    SWING_OVER_THE_TOP, // some body passes the top, so it has no amplitude
} SwingKind;

typedef struct {
    double low, high; // rad, of the first angle
    bool passes_top;
} SwingExtent;

typedef struct {
    int64_t pairs, most_pairs;
    int looks;              // in the present pair
    int steady_pairs;       // in a row
    double steady_gap;      // between pairs, over the amplitude
    State pair_start, seen; // the second is that of the last look
    SwingExtent pair;
    // Over the last quarter of the time, or the last pair if that was steady.
    SwingExtent late;
    double least_amplitude; // rad, of any one pair
} Dwell;

// `decay` (1/s) is how fast small swings die away, and `duration` (s) the longest stay.
Dwell dwell_start(const Pendulum *pendulum, const State *state, double decay, double duration);

// Takes the state at the next look. At the end of a pair, takes the whole turns off it and returns
// true.
bool dwell_look(Dwell *dwell, const Pendulum *pendulum, State *state);

// These hold at the end of a pair.
bool dwell_is_over(const Dwell *dwell);
SwingKind dwell_kind(const Dwell *dwell);
double dwell_amplitude(const Dwell *dwell); // rad: half the way between the turning points
