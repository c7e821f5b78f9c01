#include "gfx/draw_batches.h"

#include "base/memory.h"

#include <stdlib.h>

enum { COLUMNS = 64, ROWS = 48 };
enum { WORTH_CLEARING = 20000 }; // pixels

// For each cell of a grid over the picture, the last batch that draws there.
typedef struct {
    uint32_t last[ROWS][COLUMNS];
} BatchGrid;

typedef struct {
    int left, right, top, bottom;
} CellRange;

static bool same_rect(Rect a, Rect b) {
    return a.x == b.x && a.y == b.y && a.w == b.w && a.h == b.h;
}

static bool encloses(Rect outer, Rect inner) {
    return inner.x >= outer.x && inner.y >= outer.y && inner.x + inner.w <= outer.x + outer.w &&
           inner.y + inner.h <= outer.y + outer.h;
}

static CellRange cells_of(Rect rect, Size size) {
    const double across = (double)COLUMNS / size.width;
    const double down = (double)ROWS / size.height;
    return (CellRange){.left = (int)(rect.x * across),
                       .right = (int)fmin((rect.x + rect.w) * across, COLUMNS - 1),
                       .top = (int)(rect.y * down),
                       .bottom = (int)fmin((rect.y + rect.h) * down, ROWS - 1)};
}

// The first batch that a shape in these cells may join, and still be drawn over all that is there.
static size_t earliest_batch(const BatchGrid *grid, CellRange cells) {
    uint32_t earliest = 0;
    for (int row = cells.top; row <= cells.bottom; row++) {
        for (int column = cells.left; column <= cells.right; column++) {
            if (grid->last[row][column] > earliest) {
                earliest = grid->last[row][column];
            }
        }
    }
    return earliest;
}

static void mark_cells(BatchGrid *grid, CellRange cells, size_t batch) {
    for (int row = cells.top; row <= cells.bottom; row++) {
        for (int column = cells.left; column <= cells.right; column++) {
            grid->last[row][column] = (uint32_t)batch;
        }
    }
}

// Adds the one shape of `wanted` to a like batch at or after `from`, or else to a new one. Returns
// the index of that batch. Two clips are alike if neither cuts the shape, which has these `bounds`.
static size_t add_to_batch(DrawBatches *batches, size_t from, DrawBatch wanted, Rect bounds) {
    for (size_t i = from; i < batches->count; i++) {
        DrawBatch *batch = &batches->items[i];
        const bool uncut = encloses(wanted.clip, bounds) && encloses(batch->clip, bounds);
        if (batch->image == wanted.image && (uncut || same_rect(batch->clip, wanted.clip))) {
            batches->shapes[batch->last_shape].next = wanted.first_shape;
            batch->last_shape = wanted.first_shape;
            return i;
        }
    }
    batches->items =
        memory_reserve(batches->items, &batches->capacity, batches->count + 1, sizeof wanted);
    batches->items[batches->count] = wanted;
    return batches->count++;
}

// Empty unless the shape is a large solid box, with none of the `earlier` ones under its middle.
static Rect middle_to_clear(const Shape *box, const BatchedShape *earlier, size_t count) {
    const Rect middle = rect_inset(box->rect, floor(box->radius), floor(box->radius));
    const bool solid = box->kind == SHAPE_BOX && box->stroke == 0 && box->color.a == 255;
    if (!solid || box->radius < 2 || middle.w * middle.h < WORTH_CLEARING ||
        !encloses(box->clip, middle)) {
        return (Rect){0};
    }
    for (size_t i = 0; i < count; i++) {
        const Rect shared = rect_overlap(earlier[i].visible, middle);
        if (shared.w > 0 && shared.h > 0) {
            return (Rect){0};
        }
    }
    return middle;
}

void draw_batches_sort(DrawBatches *batches, const Canvas *canvas) {
    const Rect whole = {0, 0, canvas->size.width, canvas->size.height};
    BatchGrid grid = {{{0}}};
    batches->count = 0;
    batches->shapes = memory_reserve(batches->shapes, &batches->shape_capacity, canvas->shape_count,
                                     sizeof(BatchedShape));
    for (size_t i = 0; i < canvas->shape_count; i++) {
        const Shape *shape = &canvas->shapes[i];
        const Rect bounds = canvas_bounds(canvas, shape);
        const Rect visible = rect_overlap(bounds, shape->clip);
        batches->shapes[i] = (BatchedShape){.next = DRAW_BATCH_END,
                                            .visible = visible,
                                            .cleared = middle_to_clear(shape, batches->shapes, i)};
        if (visible.w > 0 && visible.h > 0) {
            const CellRange cells = cells_of(visible, canvas->size);
            // A shape that its clip does not cut needs none, and so can join more batches.
            const DrawBatch wanted = {
                .image =
                    shape->kind == SHAPE_TEXT ? glyph_atlas_image(canvas->atlas) : shape->image,
                .clip = encloses(shape->clip, bounds) ? whole : shape->clip,
                .first_shape = i,
                .last_shape = i,
            };
            const size_t batch =
                add_to_batch(batches, earliest_batch(&grid, cells), wanted, bounds);
            mark_cells(&grid, cells, batch);
        }
    }
}

void draw_batches_destroy(DrawBatches *batches) {
    free(batches->items);
    free(batches->shapes);
    *batches = (DrawBatches){0};
}
