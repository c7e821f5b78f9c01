// What each action does.
#pragma once

#include "app/desk.h"

void apply_action(Desk *desk, const Action *action);
