// Shows on the stage what a term is: its forces, turns or heights. Arrows are not to any scale.
#pragma once

#include "views/common/equations.h"
#include "views/common/figure.h"

void term_signs_draw(const Figure *figure, const Term *term);
