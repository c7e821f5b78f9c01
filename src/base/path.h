// File paths as text. Nothing here touches the disk.
#pragma once

#include "base/error.h"

#include <stddef.h>

typedef struct {
    char s[4096];
} Path;

Path os_join(const char *folder, const char *name);

// The part of `path` after its last folder.
const char *os_file_name(const char *path);

// Whether a typed name, of at most `limit` bytes, makes a visible file inside its folder.
bool os_check_name(const char *name, size_t limit, Error *error);
