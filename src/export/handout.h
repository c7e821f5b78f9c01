// A lesson as a paged PDF: a worksheet, or its answer key. It is made a slice at a time, on any one
// thread, and needs no OpenGL.
#pragma once

#include "base/output.h"
#include "export/handout_spec.h"

typedef struct Handout Handout;

// The lesson and the output must outlast it. NULL on failure.
Handout *handout_create(const HandoutSpec *spec, Output *output, Error *error);
void handout_destroy(Handout *handout);

// Does one slice. False on failure. Does not commit the output.
bool handout_work(Handout *handout, Error *error);

// From 0 to 1, which it reaches only once the file is complete.
double handout_progress(const Handout *handout);

// Names the characters that no font has. Empty if there are none.
Text handout_warning(const Handout *handout);
