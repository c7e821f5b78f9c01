// Saves the scene under a typed name, in the user's folder.
#pragma once

#include "app/app.h"

// What was typed, less the spaces around it and any ".ini", if that can name a file.
bool save_as_take_name(const char *typed, Text *name, Error *error);

// Says `news`, which may be empty, and where the file is. Without folders, it is downloaded.
void save_as_deliver(App *app, const char *path, const char *news);

// A name that is in use is only reported to the save sheet, with what would be lost. `replace`
// agrees to that loss.
void save_as(App *app, const char *typed, bool replace);
