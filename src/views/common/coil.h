// A coil spring, seen from the side and a little from one end.
#pragma once

#include "gfx/canvas.h"

// In layout units.
typedef struct {
    Point from, to;
    double radius;                // of a turn
    double first_lead, last_lead; // the straight wire at each end; less in a very short coil
    int turns;
} Coil;

void coil_draw(Canvas *canvas, Coil coil, Pen pen);
