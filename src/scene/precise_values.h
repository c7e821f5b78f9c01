// A scene's values for the precise method: each is the decimal that `save` writes, not its double.
#pragma once

#include "physics/pendulum.h"
#include "scene/scene.h"

// `value` as number_exact writes it.
DoubleDouble precise_values_decimal(double value);

// Gives them to a pendulum that has been built from `scene`, or from its twin, and has that method.
// The twin's nudge is added with 32 digits, so it counts even where a double would drop it.
void precise_values_give(const Scene *scene, bool to_twin, Pendulum *pendulum);
