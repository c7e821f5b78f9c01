// The top bar of the compact layout: the scene, the view and a menu of the commands. In presenter
// mode it has the title and a way out.
#pragma once

#include "views/common/frame.h"

void compact_top_bar_draw(Frame *frame, Rect row);
