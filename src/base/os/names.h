// How the system spells paths, and which names it refuses, for base/path.
#pragma once

#include <stdbool.h>

// The characters that end a folder's name. The first is the one to write.
const char *os_separators(void);

// The bytes at the start of `path` that name a drive, as "C:" does.
int os_drive_length(const char *path);

// What no name of a file may hold, beyond the separators and control characters.
const char *os_forbidden_characters(void);

// The bytes at the start of `name` that make it a device's and not a file's; usually 0.
int os_reserved_length(const char *name);
