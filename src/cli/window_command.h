// For a caller that runs the window's slices itself.
#pragma once

#include "app/window.h"
#include "cli/command.h"

// Chooses the scene and the settings as `pendula` without a command does, and opens the window.
Window *window_command_open(Request *request, Error *error);
