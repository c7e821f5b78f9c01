// The figure of plain bodies hinged end to end, as the functions of a SystemView. A point mass is a
// bob on a thin rod, and any other body is a bar.
#pragma once

#include "views/common/figure.h"

Extent hinged_figure_extent(const Scene *scene, const Run *run, const Sample *sample, Role role);
Grip hinged_figure_grip(const Figure *figure, int body);

// The dotted circle that the end can reach.
void hinged_figure_backdrop(const Figure *figure);
void hinged_figure_draw(const Figure *figure);
void hinged_figure_draw_bob(const Figure *figure, int body);
void hinged_figure_outline(const Figure *figure, Pen pen, double margin);
