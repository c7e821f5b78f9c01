// How a kept run is drawn and named, the same on the stage and in every plot.
#pragma once

#include "views/common/frame.h"

// Thinner and quieter than the present run's, with a dash pattern of its own.
Pen kept_style_pen(const Frame *frame, const KeptRun *run);

// Its scene, which also hides all that the present one does.
Scene kept_style_scene(const Frame *frame, const KeptRun *run);

// The values in which `scene` differs from any other among the kept runs and the present one:
// "m₂ = 2 kg, θ₁ = 30°". Of many, the two that tell the most. Empty if there are none.
Text kept_style_differences(const Frame *frame, const Scene *scene);

// The same for the present run, with the time of any change in mid-swing.
Text kept_style_present_label(const Frame *frame);

// The same for a kept run, but never empty, and unlike every other.
Text kept_style_label(const Frame *frame, const KeptRun *run);

// Whether this key, and nothing else, sets the present run apart from the kept ones.
bool kept_style_differ_only_in(const Frame *frame, Key only);
