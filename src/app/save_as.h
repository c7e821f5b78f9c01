// Saves the scene under a typed name, in the user's folder.
#pragma once

#include "app/app.h"

// Without `replace`, a name that is in use is only reported to the save sheet.
void save_as(App *app, const char *typed, bool replace);
