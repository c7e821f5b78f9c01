// Output files that replace their target only once they are complete.
//
// The bytes go to a nameless scratch file beside the target, so that nothing is left behind
// however the program ends.
#pragma once

#include "base/error.h"

#include <stdio.h>

typedef struct {
    FILE *stream;      // write here; errors are found by output_commit
    char name[4096];   // as the user gave it
    char target[4096]; // with links followed
    char staged[4128];
    bool special; // a device or a pipe, which is written to and never replaced
    unsigned mode;
} Output;

bool output_open(Output *output, const char *path, Error *error);

// False once a write has failed, so that long work can stop early.
bool output_check(const Output *output, Error *error);

// Replaces all the targets or, if any cannot be written in full, none. Closes the outputs.
bool output_commit(Output *outputs, int count, Error *error);

// Closes without touching the target. Safe on a zeroed or committed output.
void output_discard(Output *output);
