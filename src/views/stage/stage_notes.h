// The words on the stage: how the twins differ, when they parted, the scale, and warnings.
#pragma once

#include "views/common/frame.h"
#include "views/systems/figure.h"

void stage_notes_draw(Frame *frame, Rect rect, const Figure figures[ROLE_SHOWN]);
