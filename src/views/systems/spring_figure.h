// The spring pendulum's figure, as the functions of a SystemView: a bob on a coil.
#pragma once

#include "views/common/figure.h"

// All that its energy lets the bob reach, with room to pull it down.
Extent spring_figure_extent(const Scene *scene, const Run *run, const Sample *sample, Role role);
void spring_figure_draw(const Figure *figure);
void spring_figure_outline(const Figure *figure, Pen pen, double margin);
