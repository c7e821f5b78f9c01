// What each action does.
#pragma once

#include "app/app.h"

void apply_action(App *app, const Action *action);
