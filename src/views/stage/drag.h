// The pointer on the stage: hovering over a bob, dragging, throwing and stretching it.
#pragma once

#include "views/common/frame.h"
#include "views/systems/figure.h"

typedef struct {
    Joint joint; // under the pointer, or held
    Role role;
    Button button;
    Point pressed_at; // layout units
    double pressed;   // s, wall clock
    bool moved;       // it is a drag, and these show it:
    Scene scene;
    Run run;
    Sample sample;
} Drag;

// Handles this pass's input for the figures, which show the experiment. Nothing changes in the
// experiment until the drag ends, so cancelling it only has to let go.
void drag_update(Drag *drag, Frame *frame, const Figure *figures, Role count);
