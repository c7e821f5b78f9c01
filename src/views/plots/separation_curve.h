// A log of how far apart the twins are, as a curve on an axis of decades.
#pragma once

#include "ui/axes.h"
#include "views/common/frame.h"

// Up to the time `until` (s).
void separation_curve_draw(Frame *frame, const Axes *axes, const SeparationLog *separation,
                           double until, Pen pen);

// The decades at time `t` (s). NaN outside the log.
double separation_curve_value(const SeparationLog *separation, double t);
