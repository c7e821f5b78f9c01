// The bifurcation diagram, with its marks and the exponent in a strip below it.
#pragma once

#include "analysis/results.h"
#include "views/common/frame.h"

// `onset` is in the sweep's unit, or NaN.
void sweep_chart_draw(Frame *frame, Rect rect, const Results *results, double onset);

// Whether its axes would show their titles in `rect`.
bool sweep_chart_has_titles(Frame *frame, Rect rect);
