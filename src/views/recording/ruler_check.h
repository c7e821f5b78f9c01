// Compares the fitted length with one that the user has measured, which checks the clock.
#pragma once

#include "views/common/frame.h"

// Takes its rows off the top of `column`. It needs a fit.
void ruler_check_draw(Frame *frame, Rect *column);
