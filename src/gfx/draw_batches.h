// Groups the canvas's shapes into few draw calls, since each is costly in software OpenGL.
//
// A shape joins an earlier batch of its kind if nothing drawn since then lies where it does. The
// middle of a card that lies on nothing is cleared to its colour beforehand, which needs no
// blending.
#pragma once

#include "gfx/canvas.h"

#define DRAW_BATCH_END SIZE_MAX

typedef struct {
    const Image *image; // NULL for plain shapes
    Rect clip;
    size_t first_shape, last_shape;
    size_t first_index, index_count; // for the mesh to fill in
} DrawBatch;

typedef struct {
    size_t next;  // the one after it in its batch, or DRAW_BATCH_END
    Rect visible; // pixels
    Rect cleared; // whole pixels that cover the middle of a box; else empty
} BatchedShape;

typedef struct {
    DrawBatch *items;
    size_t count, capacity;
    BatchedShape *shapes; // one for each of the canvas's
    size_t shape_capacity;
} DrawBatches;

// A zeroed DrawBatches is a valid start. Shapes that cannot be seen are left out.
void draw_batches_sort(DrawBatches *batches, const Canvas *canvas);
void draw_batches_destroy(DrawBatches *batches);
