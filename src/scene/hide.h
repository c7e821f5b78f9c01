// What the key `hide` keeps from the window and from pictures.
#pragma once

#include "scene/keys.h"

bool hide_has(const Scene *scene, Hidden what);

// Whether the key's value must not be shown, nor set by a control that would show it. The step
// counts too, since `auto` chooses it by the hidden values. So does a shake, whose rail is
// drawn to scale. Friction, gyro and a drive's torque never do: they tell of a mass only once the
// motion has been measured.
bool hide_covers_key(const Scene *scene, Key key);

// Whether a number in this unit could give a hidden value away. The motion itself, in degrees and
// seconds, never counts: measuring it is the task.
typedef enum {
    QUANTITY_LENGTH,       // and speeds
    QUANTITY_ACCELERATION, // in m/s²
    QUANTITY_FORCE,        // and torques, energies and momenta
    QUANTITY_PREDICTION,   // a period, a frequency or a range that is computed and not measured
} Quantity;
bool hide_covers(const Scene *scene, Quantity quantity);

// Whether the bifurcation diagram varies a hidden value.
bool hide_covers_sweep(const Scene *scene);

// Whether `after` shows something that `before` hides.
bool hide_is_lifted(const Scene *before, const Scene *after);

// The title to show: the scene's own, unless that names the planet whose gravity is hidden.
const char *hide_title(const Scene *scene);
