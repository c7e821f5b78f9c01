// The axes of a bifurcation diagram, and its values in words.
#pragma once

#include "analysis/results.h"
#include "ui/axes.h"

// Without a title.
Axis sweep_labels_axis(const Scene *scene);

const char *sweep_labels_symbol(const Scene *scene);
const char *sweep_labels_title(const Scene *scene);

// "ω₁ (rad/s) where ω₂ = 0".
Text sweep_labels_marks(const Scene *scene);

// The index of the nearest of the sweep's values.
size_t sweep_labels_index(const Scene *scene, double value);

// With the digits that tell neighbouring values apart. The second adds the symbol and the unit.
Text sweep_labels_number(const Scene *scene, double value);
Text sweep_labels_value(const Scene *scene, double value);

// "λ₁ = −0.31 /s, period 2"; empty while unknown.
Text sweep_labels_finding(const Results *results, size_t index);
