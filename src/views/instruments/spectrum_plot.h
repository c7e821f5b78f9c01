// The Lyapunov spectrum as it converges.
#pragma once

#include "analysis/spectrum.h"
#include "views/frame.h"

void spectrum_plot_draw(Frame *frame, Rect rect);

// "1.35 ± 0.02 /s".
Text spectrum_plot_value(const Spectrum *spectrum);

Color spectrum_plot_verdict_color(const Frame *frame, Verdict verdict);
