// The chart of a resonance curve, with the natural frequencies and the live pendulum marked on it.
#pragma once

#include "analysis/resonance_curve.h"
#include "views/common/frame.h"

void resonance_chart_draw(Frame *frame, Rect rect, const Results *results,
                          const ResonanceFindings *findings);

// A frequency (Hz) with the digits that the curve can tell.
Text resonance_chart_frequency(const Results *results, double frequency);

// Shows the curve between these frequencies (Hz); NaN for `auto`.
void resonance_chart_show(Frame *frame, double from, double to);
