// The status's notice, over the top of the view until its time is up.
#pragma once

#include "views/common/frame.h"

void notice_draw(Frame *frame, Rect area);
