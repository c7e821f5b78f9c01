// A word that a key can have as its value.
#pragma once

#include <stdbool.h>

typedef struct {
    const char *name;  // in files; NULL ends a list of words
    const char *label; // on screen
    double value;      // for a word that stands for a number
    bool unlisted;     // of a later body; such words come last
} Word;
