// The angles of a figure, as arcs from the vertical with their values.
#pragma once

#include "views/systems/figure.h"

void angle_marks_draw(const Figure *figure, int decimals);
