// The cards of the Equations view: all three where they fit, or else one at a time under tabs.
#pragma once

#include "views/equations/terms.h"

void chart_draw(Chart chart, Rect rect);

// The room that the motion needs alone: for each row to take one line, and to need no scrolling.
double chart_least_width(const Chart *chart);
double chart_least_height(const Chart *chart, double width);
