// Allocation for sizes that the program bounds itself. Running out of memory ends the program with
// a message and exit code 1; work whose size the user chooses calls calloc and reports an error.
#pragma once

#include <stddef.h>

_Noreturn void memory_exhausted(void);

// Returns what a library has allocated, unless that is NULL.
void *memory_checked(void *block);

void *memory_zeroed(size_t count, size_t size);

// For a large block that is written before it is read, and mostly never filled.
void *memory_unset(size_t count, size_t size);

// Returns `items`, moved if need be so that it holds `needed` elements. Updates `capacity`.
void *memory_reserve(void *items, size_t *capacity, size_t needed, size_t size);
