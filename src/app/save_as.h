// Saves the scene under a typed name, in the user's folder.
#pragma once

#include "app/app.h"

// A name that is in use is only reported to the save sheet, with what would be lost. `replace`
// agrees to that loss.
void save_as(App *app, const char *typed, bool replace);
