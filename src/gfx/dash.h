// The patterns of broken lines.
#pragma once

#include <stdbool.h>

typedef enum {
    DASH_NONE,
    DASH_LONG,
    DASH_DOTS,
    DASH_LONG_DOT,
    DASH_SHORT,
    DASH_LONG_DOTS,
    DASH_PAIRS,
    DASH_COUNT
} Dash;

// How far a line has come in its pattern. A zeroed one is at the start.
typedef struct {
    int piece;
    double gone; // of that piece
} DashPlace;

typedef struct {
    double length;
    bool drawn; // or else a gap
} DashStep;

// Moves `place` on by `distance`, or less if its dash or gap ends before that. Lengths are in the
// unit of the pen's width.
DashStep dash_follow(DashPlace *place, Dash dash, double pen_width, double distance);
