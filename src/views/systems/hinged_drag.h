// How bodies hinged end to end follow the pointer. Points are in m from the pivot, with y up, and
// angles are in degrees, on multiples of `grain`.
#pragma once

#include "gfx/canvas.h"
#include "scene/scene.h"

// The angle at which a body points from its joint to `point`.
double hinged_drag_angle(const Scene *scene, int body, Point point, double grain);

// A SystemView's `turn`. A body that is pulled more than 1.5 lengths from its joint turns the one
// above it just enough to follow.
void hinged_drag_turn(Scene *scene, int body, Point point, double grain);
