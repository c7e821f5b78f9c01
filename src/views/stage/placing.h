// Places the pendulum on the stage, clear of the notes and with room for its arrows.
#pragma once

#include "views/common/frame.h"

// What is kept free along each side of a figure's area, in layout units.
typedef struct {
    double left, right, top, bottom;
} Margins;

// A zeroed Placing is a valid start.
typedef struct {
    Margins margins;
    Rect area; // and the scene, that they were chosen for
    uint64_t opened;
} Placing;

// Eases the margins toward those that suit `extent` in `area`, but never in mid-drag. `notes` is
// what the notes take of the area's top left corner; it has no height if they can be ignored.
void placing_update(Placing *placing, const Frame *frame, Rect area, Extent extent, Rect notes);

Camera placing_camera(const Placing *placing, const Frame *frame, Rect area, Extent extent);
