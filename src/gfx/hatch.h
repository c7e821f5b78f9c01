// Fills that can be told apart without colour.
#pragma once

#include "gfx/canvas.h"

typedef enum {
    HATCH_RISING,
    HATCH_FALLING,
    HATCH_CROSSED,
    HATCH_LEVEL,
    HATCH_UPRIGHT,
    HATCH_COUNT
} Hatch;

// Thin lines between two edges of `count` points each, which run from left to right.
void hatch_band(Canvas *canvas, const Point *one, const Point *other, int count, Hatch hatch,
                Color color);

// The same inside `rect`, and its outline.
void hatch_box(Canvas *canvas, Rect rect, Hatch hatch, Color color);
