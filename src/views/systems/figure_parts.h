// The small parts from which the systems draw their figures. Sizes are in layout units.
#pragma once

#include "views/common/figure.h"

// A thick line with round ends.
void figure_parts_bar(Canvas *canvas, Point from, Point to, Pen pen);

// The ring at a hinge.
void figure_parts_axle(const Figure *figure, Point at, double radius);

// "A" or "B" on a patch of colour with this radius, if the figure is lettered and it fits.
void figure_parts_letter(const Figure *figure, Point at, double radius);
