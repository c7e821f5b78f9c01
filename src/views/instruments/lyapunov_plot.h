// The Lyapunov spectrum as it converges.
#pragma once

#include "analysis/lyapunov.h"
#include "views/common/frame.h"

// A whole card.
void lyapunov_plot_draw(Frame *frame, Rect rect);

// "1.35 ± 0.02 /s".
Text lyapunov_plot_value(const LyapunovSpectrum *spectrum);

Color lyapunov_plot_verdict_color(const Frame *frame, Verdict verdict);
