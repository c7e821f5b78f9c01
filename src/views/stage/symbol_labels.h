// The `labels` overlay: m₁, l₁ and θ₁ on a figure, in the type of the equations.
#pragma once

#include "views/common/figure.h"
#include "views/stage/label_space.h"

// The Equations view always has them.
bool symbol_labels_are_shown(const Scene *scene);

// The angles' arcs must have been drawn. A symbol that would lie on other text is left out.
void symbol_labels_draw(const Figure *figure, const LabelSpace *space);
