// The Lyapunov spectrum as it converges.
#pragma once

#include "analysis/lyapunov.h"
#include "views/common/frame.h"

// A whole card.
void lyapunov_plot_draw(Frame *frame, Rect rect);

// "1.35 ± 0.02 /s".
Text lyapunov_plot_value(const LyapunovSpectrum *spectrum);

// What goes with the verdict, as a clause. Empty until the measurement is complete. Where the
// view's duration does not apply to the spectrum, advice to run longer names the command.
Text lyapunov_plot_remark(const Frame *frame, bool has_fixed_duration);

Color lyapunov_plot_verdict_color(const Frame *frame, Verdict verdict);
