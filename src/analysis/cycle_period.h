// After how many cycles of its drive a motion repeats, from a sample in each cycle.
#pragma once

#include "analysis/data_series.h"
#include "physics/pendulum.h"

enum { CYCLE_PERIOD_NONE = 0, CYCLE_PERIOD_LONGEST = 64 };

// `points` are successive samples, as analysis/cycle_samples.h takes them. Whole turns do not
// count. If the start has not yet died away, this is the period that the motion is heading for,
// judged from the later half of the samples. A few hundred are enough.
int cycle_period_find(const Pendulum *pendulum, const DataPoint *points, size_t count);

// The largest difference (rad) between a sample and the one `period` before it, among the `length`
// samples before `end`. Rates count per radian of the drive's phase. Needs end ≥ length + period.
double cycle_period_gap(const Pendulum *pendulum, const DataPoint *points, size_t end,
                        size_t length, size_t period);
