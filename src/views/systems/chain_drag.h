// How a chain follows the pointer. Points are in m from the pivot, with y up.
#pragma once

#include "gfx/canvas.h"
#include "scene/scene.h"

// A SystemView's `turn`. The links above the held one are drawn after it like a rope, and lie
// straight once it is out of reach. Those below keep their angles.
void chain_drag_turn(Scene *scene, int body, Point point, double grain);
