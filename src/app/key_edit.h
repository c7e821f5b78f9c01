// Changes to one key by shortcut. With the panel hidden, the value shows briefly.
#pragma once

#include "app/app.h"

void key_edit_set(App *app, Key key, double value);

// Gives the arrow keys to `upper`, or to `lower` if `upper` has them already. A chain
// gives them to its picked link, or to the next.
void key_edit_pick(App *app, Key upper, Key lower);

// Whether a notice shows the picked value. While presenting, it has the arrows only that long.
bool key_edit_is_showing(const App *app);

// Moves the key along its slider, if the present system has one for it.
void key_edit_adjust(App *app, Key key, double steps);
