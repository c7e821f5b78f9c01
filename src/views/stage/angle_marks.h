// The angles of a figure, as arcs from the vertical with their values.
#pragma once

#include "views/common/figure.h"

// The values are in degrees, with this many decimals.
void angle_marks_draw(const Figure *figure, int decimals);
