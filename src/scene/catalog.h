// Everything that can be opened: the built-ins, the user's files and the scene last worked on.
#pragma once

#include "base/platform.h"
#include "base/text.h"
#include "scene/scene.h"

typedef enum { SHELF_SCENES, SHELF_LESSONS, SHELF_OWN, SHELF_COUNT } Shelf;

typedef struct {
    Shelf shelf;
    Path name; // for library_open
    Text title, summary;
    bool sound;  // it could be read; if not, the summary says why
    Scene scene; // of a lesson, its first step
} CatalogEntry;

typedef struct {
    CatalogEntry *entries; // owned
    int count;
    size_t capacity;
} Catalog;

// Reads it anew. A zeroed Catalog is a valid start. `kept` is a file to offer too, if it exists.
void catalog_read(Catalog *catalog, const char *folder, const char *kept);
void catalog_destroy(Catalog *catalog);
