// Hashes of chaotic results, pinned from the program itself. If one changes, so do the
// demonstrations that people have prepared. This needs no test library, so every port builds it.
#pragma once

#include <stddef.h>
#include <stdint.h>

// The hash is of what the command prints.
typedef struct {
    uint64_t hash;
    const char *arguments[8]; // end with NULL
} PinnedCommand;

// A result that no command prints.
typedef struct {
    uint64_t hash;
    const char *name;
    uint64_t (*compute)(void);
} PinnedResult;

enum { PINNED_COMMANDS = 9, PINNED_RESULTS = 9 };

extern const PinnedCommand pinned_commands[PINNED_COMMANDS];
extern const PinnedResult pinned_results[PINNED_RESULTS];

// FNV-1a.
uint64_t pinned_hash(const void *bytes, size_t size);
