// The cloud of pendulums, behind the main one on the stage.
#pragma once

#include "views/common/frame.h"

// Its key begins `key_top` layout units below the top of the stage.
void cloud_layer_draw(Frame *frame, const Camera *camera, double key_top);
