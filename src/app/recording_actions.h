// What the user asks of a recording, and the transport while its view is shown.
#pragma once

#include "app/app.h"

// False if the action is of another kind, or is the player's as things stand.
bool recording_actions_apply(App *app, const Action *action);
