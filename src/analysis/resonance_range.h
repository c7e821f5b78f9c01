// The frequencies of a resonance curve.
#pragma once

#include "analysis/plan.h"

// The curve is swept in each direction. A long one is also swept coarsely, which ends sooner.
typedef enum { RESONANCE_UP, RESONANCE_DOWN, RESONANCE_DIRECTIONS } ResonanceDirection;
enum { RESONANCE_SWEEPS = 2 * RESONANCE_DIRECTIONS };

typedef struct {
    double from, to; // Hz, with `auto` settled
    size_t count;
} ResonanceRange;

ResonanceRange resonance_range(const Scene *scene);

// Hz, rising with the index.
double resonance_range_frequency(ResonanceRange range, size_t index);

// Makes the scene's curve run between these frequencies (Hz); NaN for `auto`.
void resonance_range_set(Scene *scene, double from, double to);
