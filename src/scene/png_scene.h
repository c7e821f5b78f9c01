// The scene that a picture carries, in a PNG text chunk.
#pragma once

#include "base/error.h"

#include <stddef.h>

#define PNG_SCENE_KEYWORD "Pendula scene"

// The text of the scene, for the caller to free; NULL on failure.
char *png_scene_read(const char *path, size_t *size, Error *error);
