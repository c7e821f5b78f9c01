// Writes pixels as an opaque PNG that carries its scene.
#pragma once

#include "base/output.h"
#include "gfx/image.h"
#include "scene/scene.h"

// Not a scene with anything in `hide`, since the file would give that away.
bool png_file_carries(const Scene *scene);

// `image` is RGBA; its opacity is dropped.
bool png_file_write(Output *output, const Image *image, const Scene *scene, Error *error);
