// The Equations view: the labelled pendulum, beside the way from its energies to its motion.
#pragma once

#include "views/common/frame.h"

void equations_view_draw(Frame *frame, Rect rect);
