#include "gfx/text_cache.h"

#include "base/memory.h"
#include "gfx/formula_layout.h"

#include <stdlib.h>
#include <string.h>

enum { BUCKETS = 1024, MANY_LAYOUTS = 512 };

typedef struct {
    bool is_formula;
    Weight weight;
    double width;
} Setting;

typedef struct Entry {
    struct Entry *next; // in its bucket
    Setting setting;
    uint64_t last_used; // in this picture, by number
    TextLayout layout;  // one of these two is empty
    FormulaLayout formula;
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
            formula_layout_destroy(&entry->formula);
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

static bool holds(const Entry *entry, const char *text, Setting setting) {
    return entry->setting.is_formula == setting.is_formula &&
           entry->setting.weight == setting.weight && entry->setting.width == setting.width &&
           strcmp(entry->text, text) == 0;
}

static const Entry *entry_for(TextCache *cache, const char *text, Setting setting) {
    Entry **bucket = bucket_of(cache, text);
    Entry *entry = *bucket;
    while (entry && !holds(entry, text, setting)) {
        entry = entry->next;
    }
    if (!entry) {
        const size_t bytes = strlen(text) + 1;
        entry = memory_zeroed(1, sizeof *entry + bytes);
        entry->next = *bucket;
        entry->setting = setting;
        if (setting.is_formula) {
            entry->formula = formula_layout_create(cache->fonts, text);
        } else {
            entry->layout = text_layout_create(cache->fonts, text, setting.weight, setting.width);
        }
        memcpy(entry->text, text, bytes);
        *bucket = entry;
        cache->count++;
    }
    entry->last_used = cache->picture;
    return entry;
}

const TextLayout *text_cache_layout(TextCache *cache, const char *text, Weight weight,
                                    double width) {
    return &entry_for(cache, text, (Setting){.weight = weight, .width = width})->layout;
}

const FormulaLayout *text_cache_formula(TextCache *cache, const char *tex) {
    return &entry_for(cache, tex, (Setting){.is_formula = true})->formula;
}

void text_cache_tidy(TextCache *cache) {
    if (cache->count > MANY_LAYOUTS) {
        drop_older(cache, cache->picture);
    }
    cache->picture++;
}
