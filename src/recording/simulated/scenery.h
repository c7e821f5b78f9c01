// How a simulated film looks: the room, the apparatus and the people.
#pragma once

#include "recording/simulated/paint.h"
#include "recording/simulated/plan.h"

// Paints all that stands still.
void scenery_paint_room(const SimulatedPlan *plan, uint8_t *pixels);

// All that moves, at time `t` (s) and these true angles (rad).
void scenery_moving(const SimulatedPlan *plan, double t, const double *angles, Bars *bars);

// The pivot and each rod's end, in pixels.
void scenery_joints(const SimulatedPlan *plan, const double *angles, Planar *joints);
