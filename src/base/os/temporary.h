// A folder for files that are handed to another program, or taken from it, by name.
#pragma once

#include "base/error.h"
#include "base/path.h"

// Makes an empty folder for this user alone, among the system's temporary files. Its path is
// absolute, so no program takes it for an option. On failure the path is empty.
bool os_make_temporary_folder(Path *folder, Error *error);

// Removes it with its files, and empties the path. Does nothing if the path is empty.
void os_remove_temporary_folder(Path *folder);
