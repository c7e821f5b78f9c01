// How a kept run is drawn and named, the same on the stage and in every plot.
#pragma once

#include "views/common/frame.h"

// Thinner and quieter than the present run's, with a dash pattern of its own.
Pen kept_style_pen(const Frame *frame, const KeptRun *run);

// The values in which `scene` differs from any other among the kept runs and the present one:
// "m₂ = 2 kg, θ₁ = 30°". Empty if there are none.
Text kept_style_differences(const Frame *frame, const Scene *scene);

// Those differences, or else words that are never empty.
Text kept_style_label(const Frame *frame, const KeptRun *run);
