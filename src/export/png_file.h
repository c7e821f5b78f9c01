// Writes pixels as an opaque PNG that carries its scene.
#pragma once

#include "base/output.h"
#include "gfx/image.h"
#include "scene/scene.h"

// `image` is RGBA; its opacity is dropped.
bool png_file_write(Output *output, const Image *image, const Scene *scene, Error *error);
