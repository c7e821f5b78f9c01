// The arithmetic of a slider: where a value sits, and the round values that it can take.
#pragma once

#include "scene/keys.h"

// From 0 to 1; a value outside the range sits at its end.
double slider_scale_fraction(Slider slider, double value);

// The round value nearest a place on the track. `fine` allows one more digit.
double slider_scale_value(Slider slider, double fraction, bool fine);

// The next round value up (1) or down (−1). It stops at the range's end, unless it began outside.
double slider_scale_next(Slider slider, double value, int direction, bool fine);
