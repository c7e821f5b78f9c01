// The Save sheet's second form, which adds the present scene to a lesson.
#pragma once

#include "views/common/frame.h"

// Fills `inside`. `fresh` says that it has just been turned to.
void add_step_form_draw(Frame *frame, Rect inside, bool fresh);
