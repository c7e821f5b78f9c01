// Between the source's axes and the program's own angles.
#pragma once

#include "recording/recording.h"

// The direction nearest to `angle` (rad, from −y towards +x).
Down axes_nearest(double angle);

// The other way.
double axes_angle(Down down);

// Angles grow towards the plus side of the axis that is not down. This is 1 where that is from −y
// towards +x, and else −1.
double axes_sense(Down down);

// "+x", as the option takes it.
const char *axes_name(Down down);
