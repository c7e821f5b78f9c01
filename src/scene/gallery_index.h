// Everything that can be opened: the built-ins, the user's files and the scene last worked on.
#pragma once

#include "base/os/os.h"
#include "base/text.h"
#include "scene/lesson.h"

typedef enum {
    GALLERY_TAB_SCENES,
    GALLERY_TAB_LESSONS,
    GALLERY_TAB_OWN,
    GALLERY_TAB_COUNT
} GalleryTab;

typedef struct {
    GalleryTab tab;
    Path name; // for scene_load
    Text title, summary;
    Level level;
    bool in_folder; // the user's
    bool readable;  // if not, the summary says why
    Scene scene;    // of a lesson, its first step
} GalleryEntry;

typedef struct {
    GalleryEntry *entries; // owned
    int count;
    size_t capacity;
} GalleryIndex;

// Reads it anew. A zeroed one is a valid start. `left_off` is a file to offer too, if it
// exists.
void gallery_index_read(GalleryIndex *gallery_index, const char *folder, const char *left_off);
void gallery_index_destroy(GalleryIndex *gallery_index);
