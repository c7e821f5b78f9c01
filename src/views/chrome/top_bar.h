// The bar above everything else: the scene, the views and the commands.
#pragma once

#include "views/common/frame.h"

void top_bar_draw(Frame *frame, Rect rect);
