// A step's lettered choices. A press marks the class's pick, and the answer ticks the right one.
#pragma once

#include "views/common/frame.h"

// They fill rows of this width, in type of this size. Both return the height.
double step_choices_height(Frame *frame, const Step *step, double width, double size);
double step_choices_draw(Frame *frame, const Step *step, Rect rect, double size, bool answered);
