// How large the interface is drawn, and whether it takes the compact layout.
#pragma once

#include "gfx/canvas.h"
#include "views/common/status.h"

typedef struct {
    double pixels; // to a layout unit
    bool compact;  // never in a picture
} ScreenScale;

// A compact screen is at least 340×480 or 620×300 layout units, and any other 900×560, or 614×450
// for a class.
ScreenScale screen_scale(const Canvas *canvas, Size size, const Status *status);
