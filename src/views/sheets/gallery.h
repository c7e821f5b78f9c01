// The sheet that opens scenes, lessons and the user's own files, one tab at a time.
#pragma once

#include "views/common/frame.h"

void gallery_draw(Frame *frame);
