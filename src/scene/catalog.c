#include "scene/catalog.h"

#include "base/memory.h"
#include "scene/library.h"

#include <stdlib.h>
#include <string.h>

static CatalogEntry *add_entry(Catalog *catalog, Shelf shelf, const char *name) {
    catalog->entries = memory_reserve(catalog->entries, &catalog->capacity,
                                      (size_t)catalog->count + 1, sizeof(CatalogEntry));
    CatalogEntry *entry = &catalog->entries[catalog->count++];
    *entry = (CatalogEntry){shelf};
    text_append(entry->name.s, sizeof entry->name.s, "%s", name);

    Lesson lesson = {0};
    Error error;
    entry->sound = library_open(&lesson, name, NULL, &error);
    if (!entry->sound) {
        const char *file = strstr(error.message, platform_file_name(name));
        entry->summary = text_format("%s", file ? file : error.message);
        return entry;
    }
    entry->scene = *lesson_scene(&lesson, 0);
    entry->title = text_format("%s", lesson.scene.title);
    entry->summary = lesson.step_count ? text_format("A lesson of %d steps. %s", lesson.step_count,
                                                     lesson.scene.title)
                                       : entry->title;
    lesson_destroy(&lesson);
    return entry;
}

static void add_builtins(Catalog *catalog, Shelf shelf, const AssetList *list) {
    for (int i = 0; i < list->count; i++) {
        add_entry(catalog, shelf, list->items[i].name)->summary = library_summary(&list->items[i]);
    }
}

static void add_file(void *context, const char *path) {
    if (text_ends(path, ".ini")) {
        const char *name = platform_file_name(path);
        CatalogEntry *entry = add_entry(context, SHELF_OWN, path);
        entry->title =
            text_format("%.*s", (int)text_valid_length(name, strlen(name) - strlen(".ini")), name);
        if (!entry->summary.s[0] || strcmp(entry->summary.s, entry->title.s) == 0) {
            entry->summary = text_format("A scene of your own.");
        }
    }
}

void catalog_read(Catalog *catalog, const char *folder, const char *kept) {
    catalog->count = 0;
    add_builtins(catalog, SHELF_SCENES, &scene_assets);
    add_builtins(catalog, SHELF_LESSONS, &lesson_assets);
    platform_list(folder, add_file, catalog);
    if (platform_file_stamp(kept)) {
        add_entry(catalog, SHELF_OWN, kept)->title = text_format("Where you left off");
    }
}

void catalog_destroy(Catalog *catalog) {
    free(catalog->entries);
    *catalog = (Catalog){0};
}
