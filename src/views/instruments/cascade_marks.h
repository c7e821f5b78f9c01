// What is drawn over the diagram of a driven sweep.
#pragma once

#include "ui/axes.h"
#include "views/common/frame.h"

// A line for each period doubling, and the gaps between them. No label is put on `taken`.
void cascade_marks_doublings(Frame *frame, const Axes *axes, const Results *results, Rect taken);

// The live pendulum's spin after each of its latest cycles, above the swept `value`.
void cascade_marks_live(Frame *frame, const Axes *axes, double value);
