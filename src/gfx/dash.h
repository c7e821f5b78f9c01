// The patterns of broken lines.
#pragma once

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

enum { DASH_PIECES = 6 }; // then a pattern repeats

// In layout units. The even pieces are drawn, and the odd ones are gaps.
double dash_piece_length(Dash dash, int piece, double pen_width);
