// Changes to the present scene, their undoing, and the runs that they end.
#pragma once

#include "app/app.h"

// Changes the scene, as one step of undo. `least` is as in player_take.
bool app_edit(App *app, const Scene *scene, KeyEffect least);
// −1 undoes, and 1 redoes. Going back over the latest change also goes back to the run that it
// ended.
void app_undo(App *app, int direction);
