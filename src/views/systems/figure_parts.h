// The small parts from which the systems draw their figures. Sizes are in layout units.
#pragma once

#include "views/common/figure.h"

// The grey of a frame or a fitting, `strength` of the way from a line's to quiet text's. In print
// it is as pale as a photocopier allows, so that black labels can be read on it.
Color figure_parts_grey(const Theme *theme, double strength);

// A thick line with round ends.
void figure_parts_bar(Canvas *canvas, Point from, Point to, Pen pen);

// The ring at a hinge.
void figure_parts_axle(const Figure *figure, Point at, double radius);

// A ring that hides what lies behind it.
void figure_parts_ring(const Figure *figure, Point at, double radius, Pen pen);

// A line through the corners and back to the first.
void figure_parts_loop(Canvas *canvas, const Point *corners, int count, Pen pen);

// "A" or "B" on a patch of colour with this radius, if the figure is lettered and it fits.
void figure_parts_letter(const Figure *figure, Point at, double radius);
