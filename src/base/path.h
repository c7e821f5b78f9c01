// File paths as text. Nothing here touches the disk.
#pragma once

#include "base/error.h"
#include "base/text.h"

#include <stddef.h>

typedef struct {
    char s[4096];
} Path;

Path path_join(const char *folder, const char *name);

// The part of `path` after its last folder.
const char *path_file_name(const char *path);

// The bytes of the longest start of `name` that a file system takes, with a number and an
// extension.
size_t path_name_fitting(const char *name);

// A title as a name to offer for its file, without the characters that would be refused. Empty
// if nothing is left.
Text path_name_from_title(const char *title);

// Whether the system takes the name of a file as such.
bool path_check_allowed(const char *name, Error *error);

// Whether a typed name, of at most `limit` characters, makes a visible file inside its folder.
bool path_check_name(const char *name, size_t limit, Error *error);
