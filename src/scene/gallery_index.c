#include "scene/gallery_index.h"

#include "base/memory.h"
#include "scene/hide.h"
#include "scene/scene_load.h"

#include <stdlib.h>
#include <string.h>

static GalleryEntry *add_entry(GalleryIndex *gallery_index, GalleryTab tab, const char *name) {
    gallery_index->entries = memory_reserve(gallery_index->entries, &gallery_index->capacity,
                                            (size_t)gallery_index->count + 1, sizeof(GalleryEntry));
    GalleryEntry *entry = &gallery_index->entries[gallery_index->count++];
    *entry = (GalleryEntry){tab};
    text_append(entry->name.s, sizeof entry->name.s, "%s", name);

    Lesson lesson = {0};
    Error error;
    entry->readable = scene_load(&lesson, name, NULL, &error);
    if (!entry->readable) {
        const char *file = strstr(error.message, path_file_name(name));
        entry->summary = text_format("%s", file ? file : error.message);
        return entry;
    }
    entry->scene = *lesson_scene(&lesson, 0);
    entry->title = text_format("%s", hide_title(&lesson.scene));
    entry->summary = entry->title;
    entry->level = lesson.level;
    if (lesson.step_count > 0) {
        entry->summary = text_format("A lesson of %d step%s. %s", lesson.step_count,
                                     lesson.step_count == 1 ? "" : "s", hide_title(&lesson.scene));
    }
    lesson_destroy(&lesson);
    return entry;
}

static void add_builtins(GalleryIndex *gallery_index, GalleryTab tab, const AssetList *list) {
    for (int i = 0; i < list->count; i++) {
        add_entry(gallery_index, tab, list->items[i].name)->summary =
            scene_load_summary(&list->items[i]);
    }
}

static void add_file(void *context, const char *path) {
    if (text_ends(path, ".ini")) {
        const char *name = path_file_name(path);
        GalleryEntry *entry = add_entry(context, GALLERY_TAB_OWN, path);
        entry->in_folder = true;
        entry->title =
            text_format("%.*s", (int)text_valid_length(name, strlen(name) - strlen(".ini")), name);
        if (!entry->summary.s[0] || strcmp(entry->summary.s, entry->title.s) == 0) {
            entry->summary = text_format("A scene of your own.");
        }
    }
}

void gallery_index_read(GalleryIndex *gallery_index, const char *folder, const char *left_off) {
    gallery_index->count = 0;
    add_builtins(gallery_index, GALLERY_TAB_SCENES, &scene_assets);
    add_builtins(gallery_index, GALLERY_TAB_LESSONS, &lesson_assets);
    os_list(folder, add_file, gallery_index);
    if (os_file_stamp(left_off)) {
        add_entry(gallery_index, GALLERY_TAB_OWN, left_off)->title =
            text_format("Where you left off");
    }
}

void gallery_index_destroy(GalleryIndex *gallery_index) {
    free(gallery_index->entries);
    *gallery_index = (GalleryIndex){0};
}
