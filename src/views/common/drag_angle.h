// The angles that a drag gives a scene, in degrees. Points are in m from the pivot, with y up.
#pragma once

#include "gfx/canvas.h"

// Within ±180°, on a multiple of `grain` (1 or 0.1) exactly as that is written.
double drag_angle_snap(double angle, double grain);

// Of a rod from `joint` to `point`; `otherwise` for a point on the joint itself.
double drag_angle_toward(Point joint, Point point, double otherwise);
