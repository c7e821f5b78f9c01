// Places the pendulum on the stage, clear of the notes and with room for its arrows.
#pragma once

#include "views/common/frame.h"

// What is kept free along each side of a figure's area, in layout units.
typedef struct {
    double left, right, top, bottom;
} Margins;

// What the lasting notes take of the top of a figure's area.
typedef struct {
    Rect corner; // around all of them, from the area's top left; no height if they can be ignored
    // With kept runs, each by itself, so that the pendulum can reach up between them.
    Rect parts[KEPT_RUNS + 3];
    int part_count;
} Notes;

// A zeroed Placing is a valid start.
typedef struct {
    Margins margins;
    Rect area; // and the scene, that they were chosen for
    uint64_t opened;
} Placing;

// Eases the margins toward those that suit `extent` in `area`, but never in mid-drag.
void placing_update(Placing *placing, const Frame *frame, Rect area, Extent extent,
                    const Notes *notes);

// The largest (layout units to a metre) at which the pendulum swings clear of the notes' parts.
double placing_clear_scale(const Frame *frame, Rect area, Extent extent, const Notes *notes);

Camera placing_camera(const Placing *placing, const Frame *frame, Rect area, Extent extent);
