// Finds the pivot of a single pendulum from its tip alone. The patch of the tip's colour moves on
// a circle about the pivot or, if it is a whole arm, points at it.
#pragma once

#include "recording/tracker/key_frames.h"

typedef struct {
    Planar centre, direction; // the second is that of its longest side
    double area;              // pixels; 0 if there is none
    double elongation;        // its length over its width
} Patch;

typedef struct {
    Rgb colour;
    Patch patches[MOST_KEY_FRAMES];
    int count;
} Swing;

// False if nothing at the tip differs from the room.
bool swing_begin(Swing *swing, const KeyFrames *key_frames, Planar tip);

// Finds the patch in one more of the key frames. True after the last.
bool swing_work(Swing *swing, const KeyFrames *key_frames, Planar tip);

// False if the patches fix no pivot. `span` is how much of the pendulum is worth following, in
// pixels from its tip.
bool swing_pivot(const Swing *swing, Planar tip, Planar *pivot, double *span);
