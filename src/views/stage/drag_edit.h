// How a dragged body edits the scene. Points are in m from the pivot, with y up.
#pragma once

#include "gfx/canvas.h"
#include "sim/run.h"

// Turns the held body toward `point`, snapping to `grain` degrees. Other bodies may have to follow.
void drag_edit_turn(Scene *scene, int body, Point point, double grain);

// The same for a body of A or of B. If B is held, it goes to `point` and A stays a nudge away.
void drag_edit_turn_role(Scene *scene, Role role, int body, Point point, double grain);

// Stretches the held body to `point`, in whole centimetres. `pose` gives its joint.
void drag_edit_stretch(Scene *scene, int body, const Pose *pose, Point point);

// Gives the scene the speeds of a pointer that came to its pose from `before` in `seconds`.
void drag_edit_throw(Scene *scene, int body, Point before, double seconds);
