// What the results of a resonance curve show: its peak, its jumps, and where it has no meaning.
#pragma once

#include "analysis/resonance.h"
#include "analysis/resonance_dwell.h"
#include "analysis/resonance_range.h"

// The finest sweep in one direction that is complete, or else the one that has come farthest.
size_t resonance_curve_series(const Results *results, ResonanceDirection direction);

// A sweep's point at the frequency with this index, counted from the lowest; NULL until it is
// known.
const DataPoint *resonance_curve_point(const Results *results, size_t series, size_t index);

// The scene, started on that point of the curve.
Scene resonance_curve_start(const Results *results, size_t series, const DataPoint *point,
                            const Scene *scene);

// Each is NaN if there is none, or while the results are not complete.
typedef struct {
    double peak_frequency, peak_amplitude; // Hz, rad
    double jumps[RESONANCE_DIRECTIONS];    // Hz, where each sweep leaps to the other's branch
    Text remark;                           // a clause; may be empty
} ResonanceFindings;

ResonanceFindings resonance_curve_findings(const Results *results);
