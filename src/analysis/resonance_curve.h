// What the results of a resonance curve show: its peak, its jumps, and where it has no meaning.
#pragma once

#include "analysis/resonance.h"

// The series to show for one direction: the coarse one, until the fine one is complete.
size_t resonance_curve_series(const Results *results, ResonanceDirection direction);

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
