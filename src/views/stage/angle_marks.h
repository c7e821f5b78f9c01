// The angles of a figure, as arcs from the vertical with their values.
#pragma once

#include "views/common/figure.h"
#include "views/stage/label_space.h"

double angle_marks_radius(const Figure *figure); // layout units

void angle_marks_draw_arcs(const Figure *figure);

// Where a label belongs beside a body's arc. It fits within an angle of `roomy` (rad) or more.
LabelWish angle_marks_wish(const Figure *figure, int body, double roomy);

// In degrees, with this many decimals.
void angle_marks_draw_values(const Figure *figure, const LabelSpace *space, int decimals);
