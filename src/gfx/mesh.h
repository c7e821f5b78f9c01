// Turns the canvas's shapes into triangles.
#pragma once

#include "gfx/draw_batches.h"

// In a plain shape, the length of (u, v) is the distance from its spine, and the shape covers
// the distances from `inner` to `outer`. In an image, (u, v) is the texel. All in pixels.
typedef struct {
    float x, y, u, v, outer, inner;
    Color color;
} Vertex;

typedef struct {
    Vertex *vertices;
    size_t vertex_count, vertex_capacity;
    uint32_t *indices;
    size_t index_count, index_capacity;
    DrawBatches batches;
} Mesh;

// A zeroed Mesh is a valid start; its memory is used again.
void mesh_build(Mesh *mesh, const Canvas *canvas);
void mesh_destroy(Mesh *mesh);
