// The cloud of pendulums, behind the main one on the stage.
#pragma once

#include "views/common/frame.h"

void cloud_layer_draw(Frame *frame, const Camera *camera);
