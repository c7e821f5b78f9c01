// Writes a canvas as SVG or PDF through cairo. Needs no OpenGL, and may run on any thread.
#pragma once

#include "base/output.h"
#include "export/format.h"
#include "gfx/canvas.h"

// A pixel of the canvas is a pixel of the SVG, and a point of the PDF.
bool vector_write(Output *output, Format format, const Canvas *canvas, const char *title,
                  Error *error);
