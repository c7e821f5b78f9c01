#include "gfx/mesh.h"

#include "base/memory.h"

#include <stdlib.h>

static const double no_hole = -1; // as an inner radius

static uint32_t add_vertex(Mesh *mesh, Point at, Point uv, double outer, double inner,
                           Color color) {
    mesh->vertices = memory_reserve(mesh->vertices, &mesh->vertex_capacity, mesh->vertex_count + 1,
                                    sizeof(Vertex));
    mesh->vertices[mesh->vertex_count] = (Vertex){.x = (float)at.x,
                                                  .y = (float)at.y,
                                                  .u = (float)uv.x,
                                                  .v = (float)uv.y,
                                                  .outer = (float)outer,
                                                  .inner = (float)inner,
                                                  .color = color};
    return (uint32_t)mesh->vertex_count++;
}

// Joins the pair of vertices that starts at `a` to the pair at `b`.
static void add_quad(Mesh *mesh, uint32_t a, uint32_t b) {
    const uint32_t corners[] = {a, a + 1, b, b, a + 1, b + 1};
    mesh->indices = memory_reserve(mesh->indices, &mesh->index_capacity, mesh->index_count + 6,
                                   sizeof(uint32_t));
    for (int i = 0; i < 6; i++) {
        mesh->indices[mesh->index_count++] = corners[i];
    }
}

// Three by three quads, for the corners, the sides and the middle. A disc or a box with square
// corners needs only one.
static void add_box(Mesh *mesh, const Shape *box, bool with_middle) {
    const Rect r = box->rect;
    const double radius = box->radius;
    const double rim = radius > 0 ? 0.5 : 0;
    const double inner = box->stroke > 0 ? radius - box->stroke : no_hole;
    const bool single = radius == 0 || (r.w <= 2 * radius + 1e-6 && r.h <= 2 * radius + 1e-6);
    const double xs[] = {r.x - rim, r.x + radius, r.x + r.w - radius, r.x + r.w + rim};
    const double ys[] = {r.y - rim, r.y + radius, r.y + r.h - radius, r.y + r.h + rim};
    const double away[] = {-radius - rim, 0, 0, radius + rim};
    const int stride = single ? 3 : 1;
    const uint32_t side = single ? 2 : 4;

    const uint32_t first = (uint32_t)mesh->vertex_count;
    for (int j = 0; j < 4; j += stride) {
        for (int i = 0; i < 4; i += stride) {
            add_vertex(mesh, (Point){xs[i], ys[j]}, (Point){away[i], away[j]},
                       radius > 0 ? radius : 1, inner, box->color);
        }
    }
    for (uint32_t j = 0; j + 1 < side; j++) {
        for (uint32_t i = 0; i + 1 < side; i++) {
            const bool middle = i == 1 && j == 1;
            if (with_middle || !middle) {
                add_quad(mesh, first + j * side + i, first + (j + 1) * side + i);
            }
        }
    }
}

// Two vertices across the stroke at `node`. `along` is its direction, longer than one at a
// mitre; `cap_side` is −1 or 1 for the outer end of a round cap.
static uint32_t add_cross_pair(Mesh *mesh, const Node *node, Point along, double cap_side) {
    const double half = fmax(node->pen.width, 1) / 2;
    const double reach = half + 0.5;
    const Color color = color_faded(node->pen.color, node->pen.width);
    const Point at = point_moved(node->at, along.x * reach * cap_side, along.y * reach * cap_side);
    const uint32_t first = (uint32_t)mesh->vertex_count;
    for (int side = -1; side <= 1; side += 2) {
        add_vertex(mesh, point_moved(at, -along.y * reach * side, along.x * reach * side),
                   (Point){reach * cap_side, reach * side}, half, no_hole, color);
    }
    return first;
}

// The pair at an end of the stroke, with a round cap if the pen is wide enough to show one.
static uint32_t add_cap(Mesh *mesh, const Node *node, Point along, double cap_side) {
    const uint32_t pair = add_cross_pair(mesh, node, along, 0);
    if (node->pen.width >= 1.5) {
        add_quad(mesh, pair, add_cross_pair(mesh, node, along, cap_side));
    }
    return pair;
}

// One strip with mitred joins, so that no pixel is covered twice. It starts anew at a sharp turn.
static void add_stroke(Mesh *mesh, const Node *nodes, size_t count) {
    const Node *node = nodes;
    Point along = {0, 0};
    uint32_t pair = 0;
    for (const Node *next = nodes + 1; next < nodes + count; next++) {
        const double length = point_distance(node->at, next->at);
        if (length < 1e-3) {
            continue;
        }
        const Point ahead = {(next->at.x - node->at.x) / length,
                             (next->at.y - node->at.y) / length};
        const double straightness = along.x * ahead.x + along.y * ahead.y; // the turn's cosine
        if (straightness > 0.5) {
            const Point mitre = {(along.x + ahead.x) / (1 + straightness),
                                 (along.y + ahead.y) / (1 + straightness)};
            const uint32_t joint = add_cross_pair(mesh, node, mitre, 0);
            add_quad(mesh, pair, joint);
            pair = joint;
        } else if (node == nodes) {
            pair = add_cap(mesh, node, ahead, -1);
        } else {
            add_quad(mesh, pair, add_cap(mesh, node, along, 1));
            pair = add_cross_pair(mesh, node, ahead, 0);
        }
        along = ahead;
        node = next;
    }
    if (node != nodes) {
        add_quad(mesh, pair, add_cap(mesh, node, along, 1));
    }
}

static void add_band(Mesh *mesh, const Node *nodes, size_t count) {
    for (size_t i = 0; i < count; i++) {
        const uint32_t vertex =
            add_vertex(mesh, nodes[i].at, (Point){0, 0}, 1, no_hole, nodes[i].pen.color);
        if (i >= 3 && i % 2 == 1) {
            add_quad(mesh, vertex - 3, vertex - 1);
        }
    }
}

static void add_textured(Mesh *mesh, Rect to, Rect from, Color color) {
    const uint32_t first = (uint32_t)mesh->vertex_count;
    for (int j = 0; j < 2; j++) {
        for (int i = 0; i < 2; i++) {
            add_vertex(mesh, (Point){to.x + i * to.w, to.y + j * to.h},
                       (Point){from.x + i * from.w, from.y + j * from.h}, 0, 0, color);
        }
    }
    add_quad(mesh, first, first + 2);
}

static void add_shape(Mesh *mesh, const Canvas *canvas, size_t index) {
    const Shape *shape = &canvas->shapes[index];
    const Node *nodes = shape->count ? &canvas->nodes[shape->first] : NULL;
    switch (shape->kind) {
    case SHAPE_BOX:
        add_box(mesh, shape, shape->stroke == 0 && mesh->batches.shapes[index].cleared.w == 0);
        break;
    case SHAPE_STROKE:
        add_stroke(mesh, nodes, shape->count);
        break;
    case SHAPE_BAND:
        add_band(mesh, nodes, shape->count);
        break;
    case SHAPE_TEXT:
        for (size_t i = 0; i < shape->text.quad_count; i++) {
            const GlyphQuad *quad = &canvas->quads[shape->text.first_quad + i];
            add_textured(mesh, quad->place, quad->cell, shape->color);
        }
        break;
    case SHAPE_IMAGE:
        add_textured(mesh, shape->rect,
                     (Rect){0, 0, shape->image->size.width, shape->image->size.height},
                     shape->color);
        break;
    }
}

void mesh_build(Mesh *mesh, const Canvas *canvas) {
    DrawBatches *batches = &mesh->batches;
    draw_batches_sort(batches, canvas);
    mesh->vertex_count = 0;
    mesh->index_count = 0;
    for (size_t i = 0; i < batches->count; i++) {
        DrawBatch *batch = &batches->items[i];
        batch->first_index = mesh->index_count;
        for (size_t shape = batch->first_shape; shape != DRAW_BATCH_END;
             shape = batches->shapes[shape].next) {
            add_shape(mesh, canvas, shape);
        }
        batch->index_count = mesh->index_count - batch->first_index;
    }
}

void mesh_destroy(Mesh *mesh) {
    free(mesh->vertices);
    free(mesh->indices);
    draw_batches_destroy(&mesh->batches);
    *mesh = (Mesh){0};
}
