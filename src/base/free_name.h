// Gives a finished file a name that no other file has: "a.png", else "a 2.png", and so on.
#pragma once

#include "base/path.h"

typedef struct {
    Path stem;             // the folder and the name, up to where a number would go
    const char *extension; // with the dot; a literal
} FreeName;

// The first name that is free at present.
Path free_name_find(const FreeName *name);

// Moves `file` to the first name that is free as it does so, and leaves that in `taken`. On failure
// the file is removed.
bool free_name_take(const FreeName *name, const Path *file, Path *taken, Error *error);
