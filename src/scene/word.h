// A word that a key can have as its value.
#pragma once

typedef struct {
    const char *name;  // in files; NULL ends a list of words
    const char *label; // on screen
    double value;      // for a word that stands for a number
} Word;
