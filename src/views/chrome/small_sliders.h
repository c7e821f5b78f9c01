// Narrows the sliders of friction, gyro, centres and inertias to suit a small pendulum.
#pragma once

#include "views/common/panel_groups.h"

// A range that a system has chosen for itself stays as it is.
void small_sliders_fit(PanelRows *rows, const Scene *scene);
