// The largest Lyapunov exponent, by the short-time fit and in the long run.
#pragma once

#include "analysis/growth_fit.h"
#include "views/common/frame.h"

// On a card of their own.
void divergence_results_draw(Frame *frame, Rect rect, const GrowthFit *fit, const char *remark);

// In a few words on the chart's card.
void divergence_results_say(Frame *frame, Card *chart, const GrowthFit *fit, const char *remark);
