// Allocation for sizes that the program bounds itself. Running out of memory aborts; work whose
// size the user chooses calls calloc and reports an error instead.
#pragma once

#include <stddef.h>

void *memory_zeroed(size_t count, size_t size);

// Returns `items`, moved if need be so that it holds `needed` elements. Updates `capacity`.
void *memory_reserve(void *items, size_t *capacity, size_t needed, size_t size);
