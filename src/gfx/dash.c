#include "gfx/dash.h"

#include <math.h>

double dash_piece_length(Dash dash, int piece, double pen_width) {
    // In pen widths. A stroke's round caps add one to each dash, and take one from each gap.
    static const double lengths[DASH_COUNT][DASH_PIECES] = {
        [DASH_LONG] = {6, 3.5, 6, 3.5, 6, 3.5},    [DASH_DOTS] = {0.4, 2.8, 0.4, 2.8, 0.4, 2.8},
        [DASH_LONG_DOT] = {7, 3, 0.4, 3, 0, 0},    [DASH_SHORT] = {2.2, 3.2, 2.2, 3.2, 2.2, 3.2},
        [DASH_LONG_DOTS] = {9, 3, 0.4, 3, 0.4, 3}, [DASH_PAIRS] = {2.5, 2.5, 2.5, 7, 0, 0},
    };
    return lengths[dash][piece] * fmax(1.2, pen_width);
}
