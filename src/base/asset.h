// Files that the build embeds in the binary, so that it runs from any folder.
#pragma once

#include <stddef.h>

typedef struct {
    const char *name; // the file's name without its extension
    const char *data; // ends with a NUL that `size` does not count
    size_t size;
} Asset;

typedef struct {
    const Asset *items;
    int count;
} AssetList;

// Ignores letter case. NULL if there is none.
const Asset *asset_find(const AssetList *list, const char *name);
