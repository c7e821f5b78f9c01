// How a dragged bob sets the scene. Points are in m from the pivot, with y up.
#pragma once

#include "views/systems/figure.h"

// Turns the held joint toward `point`, snapping to `grain` degrees. The lower bob, pulled more
// than 1.5 lengths from the elbow, turns the upper rod just enough to follow.
void drag_edit_turn(Scene *scene, Joint joint, Point point, double grain);

// Keeps a clapper inside its bell when an edit of `before` has turned the bell or narrowed it.
void pose_carry(Scene *scene, const Scene *before);

// Stretches the held joint's rod to `point`, in centimetres. `pose` gives the elbow.
void drag_edit_stretch(Scene *scene, Joint joint, const Pose *pose, Point point);

// Gives the scene the spins of a pointer that came to its pose from `before` in `seconds`.
void drag_edit_throw(Scene *scene, Joint joint, Point before, double seconds);

// An angle in degrees, within ±180°, on a multiple of `grain` (1 or 0.1) exactly as it is written.
double drag_edit_snap(double angle, double grain);
