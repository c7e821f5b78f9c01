#include "base/memory.h"

#include <stdio.h>
#include <stdlib.h>

static void *abort_if_null(void *block) {
    if (!block) {
        fputs("pendula: out of memory\n", stderr);
        abort();
    }
    return block;
}

void *memory_zeroed(size_t count, size_t size) {
    return abort_if_null(calloc(count ? count : 1, size));
}

void *memory_reserve(void *items, size_t *capacity, size_t needed, size_t size) {
    if (needed <= *capacity) {
        return items;
    }
    *capacity = needed > 2 * *capacity ? needed : 2 * *capacity;
    return abort_if_null(realloc(items, *capacity * size));
}
