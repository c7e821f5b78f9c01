// Groups the canvas's shapes into few draw calls, since each is costly in software OpenGL.
//
// A shape joins an earlier batch of its kind if nothing drawn since then lies where it does.
#pragma once

#include "gfx/canvas.h"

#define BATCH_END SIZE_MAX

typedef struct {
    const Image *image; // NULL for plain shapes
    Rect clip;
    size_t first_shape, last_shape;
    size_t first_index, index_count; // for the mesh to fill in
} Batch;

typedef struct {
    Batch *items;
    size_t count, capacity;
    size_t *next; // for each shape, the one after it in its batch, or BATCH_END
    size_t next_capacity;
} Batches;

// A zeroed Batches is a valid start. Shapes that cannot be seen are left out.
void batches_sort(Batches *batches, const Canvas *canvas);
void batches_destroy(Batches *batches);
