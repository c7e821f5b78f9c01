// Changes to one key by shortcut. With the panel hidden, the value shows briefly.
#pragma once

#include "app/desk.h"

void tuning_set(Desk *desk, Key key, double value);

// Gives the arrow keys to `upper`, or to `lower` if `upper` has them already.
void tuning_pick(Desk *desk, Key upper, Key lower);

// Moves the key along its slider, if the present system has one for it.
void tuning_adjust(Desk *desk, Key key, double notches);
