// The three parts of the Equations view, each the body of a card.
#pragma once

#include "views/equations/terms.h"

// The height that a part needs at this width, with type no larger than `size`.
typedef double PartHeight(const Chart *chart, double width, double size);
// `rect` is at least that high.
typedef void PartDraw(const Chart *chart, Rect rect, double size);

PartHeight energies_part_height, rule_part_height, motion_part_height;
PartDraw energies_part_draw, rule_part_draw, motion_part_draw;

// Sets the definitions of the constants as quiet lines, and returns their height. Nothing is drawn
// in a rectangle without one.
double rule_part_set_constants(const Chart *chart, Rect rect, double size);

// The least in which each row takes one line.
double motion_part_width(const Chart *chart);

// The unit that all the rows have, or NULL if they differ.
const char *motion_part_unit(const Equations *equations);
