#include "gfx/dash.h"

#include <math.h>

enum { PIECES = 6 }; // then a pattern repeats

// In pen widths; the even pieces are drawn. A thin stroke has no round caps, so a dot must be a
// whole width long to be sure of a pixel.
static const double lengths[DASH_COUNT][PIECES] = {
    [DASH_LONG] = {6, 3.5, 6, 3.5, 6, 3.5},      [DASH_DOTS] = {1, 2.6, 1, 2.6, 1, 2.6},
    [DASH_LONG_DOT] = {7, 2.8, 1, 2.8},          [DASH_SHORT] = {2.8, 3, 2.8, 3, 2.8, 3},
    [DASH_LONG_DOTS] = {9, 2.6, 1, 2.6, 1, 2.6}, [DASH_PAIRS] = {2.5, 2.3, 2.5, 7},
};

DashStep dash_follow(DashPlace *place, Dash dash, double pen_width, double distance) {
    if (dash == DASH_NONE) {
        return (DashStep){.length = distance, .drawn = true};
    }
    const double left = fmax(0, lengths[dash][place->piece] * fmax(1.2, pen_width) - place->gone);
    const DashStep step = {.length = fmin(distance, left), .drawn = place->piece % 2 == 0};
    place->gone += step.length;
    if (left <= distance) {
        const int next = (place->piece + 1) % PIECES;
        *place = (DashPlace){.piece = lengths[dash][next] > 0 ? next : 0};
    }
    return step;
}
