// Explains how long the motion is true, and offers a finer step.
#pragma once

#include "views/common/frame.h"

void trust_sheet_draw(Frame *frame);
