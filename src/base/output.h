// Output files that replace their target only once they are complete.
//
// The bytes go to a nameless scratch file beside the target, so that nothing is left behind
// however the program ends.
#pragma once

#include "base/error.h"
#include "base/os/replace.h"

#include <stdio.h>

typedef struct {
    FILE *stream;            // write here; errors are found by output_commit
    char name[sizeof(Path)]; // as the user gave it
    OsTarget target;
    Path staged; // during the commit: the complete copy that is to replace the target
} Output;

bool output_open(Output *output, const char *path, Error *error);

// False once a write has failed, so that long work can stop early.
bool output_check(const Output *output, Error *error);

// Adds all of `from` to `to`. Gives up for an interrupt that is being held. On failure, errno says
// why.
bool output_copy(FILE *from, FILE *to);

// Replaces all the targets or, if any cannot be written in full, none. Closes the outputs.
bool output_commit(Output *outputs, int count, Error *error);

// Closes without touching the target. Safe on a zeroed or committed output.
void output_discard(Output *output);
