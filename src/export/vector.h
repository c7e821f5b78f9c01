// Writes canvases as SVG or PDF through cairo. Needs no OpenGL, and may run on any thread.
#pragma once

#include "base/output.h"
#include "export/format.h"
#include "export/paper.h"
#include "gfx/canvas.h"

// A file in the making. Its unit is a pixel of an SVG, and a point of a PDF.
typedef struct VectorFile VectorFile;

VectorFile *vector_open(Output *output, Format format, Rect page, const char *title);

// Draws the canvas over `place`, which has its proportions. Its fonts must outlast the file.
void vector_place(VectorFile *file, const Canvas *canvas, Rect place);

// Ends a page of a PDF. The last needs no such call.
void vector_turn_page(VectorFile *file);

// Frees the file, and tells whether all of it was written. Does not commit the output.
bool vector_close(VectorFile *file, Error *error);

// All of the above for one canvas. A PDF has it in the middle of `paper`, turned to suit it. With
// no paper, a pixel of the canvas is the file's unit.
bool vector_write(Output *output, Format format, Paper paper, const Canvas *canvas,
                  const char *title, Error *error);
