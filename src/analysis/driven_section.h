// The stroboscopic section of a driven pendulum: a sample in each cycle, as cycle_samples.h takes
// them.
//
// A series is one orbit, stepped as its run would be. The first is the scene's own. There are
// others only without friction, which would draw them all to the same place.
#pragma once

#include "analysis/results.h"

extern const Instrument driven_section_instrument;

// Whether the scene's Poincaré section is this one.
bool driven_section_applies(const Scene *scene);

// The cycles that the start is given to die away, if there is time; 0 without friction.
int64_t driven_section_settling_cycles(const Scene *scene);

// What `duration = auto` stands for, s.
double driven_section_usual_duration(const Scene *scene);

// How many of an orbit's first points still belong to the start: at most half of them.
size_t driven_section_skipped(const Results *results, size_t orbit);

// Of the scene's own orbit, in cycles; CYCLE_PERIOD_NONE if it has none, or is not complete.
int driven_section_period(const Results *results);

// Whether the own orbit is so short that a period might only show later.
bool driven_section_is_too_short(const Results *results);
