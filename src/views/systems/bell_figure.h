// The bell on screen: in section, on its headstock and wheel. It is shaped around the clapper, so
// that the ball meets the bell exactly at the limit.
#pragma once

#include "views/systems/table.h"

// Each is the member of SystemView that has its name.
Extent bell_figure_extent(const Scene *scene, const Run *run, const Sample *sample, Role role);
Grip bell_figure_grip(const Figure *figure, int body);
void bell_figure_backdrop(const Figure *figure);
void bell_figure_draw(const Figure *figure);
void bell_figure_outline(const Figure *figure, Pen pen, double margin);
double bell_figure_length_for_grip(const Scene *scene, int body, double distance);
