// The cards of the Equations view: all three where they fit, or else one at a time under tabs.
#pragma once

#include "views/equations/terms.h"

void chart_draw(Chart chart, Rect rect);
