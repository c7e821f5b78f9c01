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

// Thin lines inside `rect`, and its outline.
void hatch_box(Canvas *canvas, Rect rect, Hatch hatch, Color color);
