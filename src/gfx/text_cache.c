#include "gfx/text_cache.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

enum { BUCKETS = 1024, MANY_LAYOUTS = 512 };

typedef struct Entry {
    struct Entry *next; // in its bucket
    Weight weight;
    double width;
    uint64_t last_used; // in this picture, by number
    TextLayout layout;
    char text[];
} Entry;

struct TextCache {
    Fonts *fonts;
    Entry *buckets[BUCKETS];
    size_t count;
    uint64_t picture;
};

TextCache *text_cache_create(Fonts *fonts) {
    TextCache *cache = memory_zeroed(1, sizeof *cache);
    cache->fonts = fonts;
    return cache;
}

static void drop_older(TextCache *cache, uint64_t picture) {
    for (int i = 0; i < BUCKETS; i++) {
        Entry **link = &cache->buckets[i];
        while (*link) {
            Entry *entry = *link;
            if (entry->last_used >= picture) {
                link = &entry->next;
                continue;
            }
            *link = entry->next;
            text_layout_destroy(&entry->layout);
            free(entry);
            cache->count--;
        }
    }
}

void text_cache_destroy(TextCache *cache) {
    if (cache) {
        drop_older(cache, UINT64_MAX);
        free(cache);
    }
}

static Entry **bucket_of(TextCache *cache, const char *text) {
    uint32_t hash = 0;
    for (const char *c = text; *c; c++) {
        hash = hash * 16777619U + (unsigned char)*c;
    }
    return &cache->buckets[hash % BUCKETS];
}

const TextLayout *text_cache_layout(TextCache *cache, const char *text, Weight weight,
                                    double width) {
    Entry **bucket = bucket_of(cache, text);
    Entry *entry = *bucket;
    while (entry &&
           (entry->weight != weight || entry->width != width || strcmp(entry->text, text) != 0)) {
        entry = entry->next;
    }
    if (!entry) {
        const size_t bytes = strlen(text) + 1;
        entry = memory_zeroed(1, sizeof *entry + bytes);
        entry->next = *bucket;
        entry->weight = weight;
        entry->width = width;
        entry->layout = text_layout_create(cache->fonts, text, weight, width);
        memcpy(entry->text, text, bytes);
        *bucket = entry;
        cache->count++;
    }
    entry->last_used = cache->picture;
    return &entry->layout;
}

void text_cache_tidy(TextCache *cache) {
    if (cache->count > MANY_LAYOUTS) {
        drop_older(cache, cache->picture);
    }
    cache->picture++;
}
