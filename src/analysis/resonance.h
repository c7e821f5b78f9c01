// The resonance curve: the amplitude of the first angle as the drive's frequency rises, and as it
// falls. Each sweep starts from hanging, and each frequency carries on from the one before.
//
// The first RESONANCE_SWEEPS series are the sweeps: up and down, and then the coarse ones. A
// point's time is how long the sweep had lasted. Each of the next RESONANCE_SWEEPS series holds the
// states at those points, at the drive's start phase: a position and a rate for each coordinate in
// turn.
#pragma once

#include "analysis/resonance_sweeps.h"
#include "analysis/results.h"

#define RESONANCE_DURATION 100 // s: a usual stay at one frequency. `auto` follows the friction

extern const Instrument resonance_instrument;

// The longest stay (s) for `duration = auto`, unless that would take too many steps.
double resonance_usual_duration(const Scene *scene);
