#include "base/memory.h"

#include "base/error.h"

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

void memory_exhausted(void) {
    fputs("pendula: out of memory\n", stderr);
    _Exit(ERROR_FAILED); // other threads still use what exit() would tear down
}

void *memory_checked(void *block) {
    if (!block) {
        memory_exhausted();
    }
    return block;
}

void *memory_zeroed(size_t count, size_t size) {
    return memory_checked(calloc(count ? count : 1, size));
}

void *memory_unset(size_t count, size_t size) {
    size_t capacity = 0;
    return memory_reserve(NULL, &capacity, count ? count : 1, size);
}

void *memory_reserve(void *items, size_t *capacity, size_t needed, size_t size) {
    if (needed <= *capacity) {
        return items;
    }
    *capacity = needed > 2 * *capacity ? needed : 2 * *capacity;
    if (*capacity > SIZE_MAX / size) {
        memory_exhausted();
    }
    return memory_checked(realloc(items, *capacity * size));
}
