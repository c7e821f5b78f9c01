// The pointer on the stage: hovering over a body, and dragging, throwing or stretching it.
#pragma once

#include "views/common/figure.h"
#include "views/common/frame.h"

// A zeroed Drag is a valid start.
typedef struct {
    bool on_body; // a body is under the pointer, or held
    Role role;
    int body;

    Button button;
    Point pressed_at;    // layout units
    double pressed_time; // s, by input_time
    bool moved;          // far enough for a drag, and not just a click

    // What the stage shows in place of the experiment, once `moved`.
    Scene scene;
    Run run;
    Sample sample;
} Drag;

// Handles this update's input for the figures, which show the experiment. Nothing changes in the
// experiment until the drag ends, so cancelling it only has to let go.
void drag_update(Drag *drag, Frame *frame, const Figure *figures, Role count);

// Whether the drag is setting the start, rather than a length.
bool drag_is_turning(const Drag *drag);
