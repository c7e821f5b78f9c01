#include "gfx/draw_batches.h"

#include "base/memory.h"

#include <stdlib.h>

enum { COLUMNS = 64, ROWS = 48 };

// For each cell of a grid over the picture, the last batch that draws there.
typedef struct {
    uint32_t last[ROWS][COLUMNS];
} Cover;

typedef struct {
    int left, right, top, bottom;
} Cells;

static bool same_rect(Rect a, Rect b) {
    return a.x == b.x && a.y == b.y && a.w == b.w && a.h == b.h;
}

static bool holds(Rect outer, Rect inner) {
    return inner.x >= outer.x && inner.y >= outer.y && inner.x + inner.w <= outer.x + outer.w &&
           inner.y + inner.h <= outer.y + outer.h;
}

static Cells cells_of(Rect rect, Size size) {
    const double across = (double)COLUMNS / size.width;
    const double down = (double)ROWS / size.height;
    return (Cells){(int)(rect.x * across), (int)fmin((rect.x + rect.w) * across, COLUMNS - 1),
                   (int)(rect.y * down), (int)fmin((rect.y + rect.h) * down, ROWS - 1)};
}

static size_t earliest_batch(const Cover *cover, Cells cells) {
    uint32_t earliest = 0;
    for (int row = cells.top; row <= cells.bottom; row++) {
        for (int column = cells.left; column <= cells.right; column++) {
            earliest = cover->last[row][column] > earliest ? cover->last[row][column] : earliest;
        }
    }
    return earliest;
}

static void mark(Cover *cover, Cells cells, size_t batch) {
    for (int row = cells.top; row <= cells.bottom; row++) {
        for (int column = cells.left; column <= cells.right; column++) {
            cover->last[row][column] = (uint32_t)batch;
        }
    }
}

// Returns the batch that took the shape.
static size_t join(DrawBatches *batches, size_t from, DrawBatch wanted) {
    for (size_t i = from; i < batches->count; i++) {
        DrawBatch *batch = &batches->items[i];
        if (batch->image == wanted.image && same_rect(batch->clip, wanted.clip)) {
            batch->last_shape = batches->next[batch->last_shape] = wanted.first_shape;
            return i;
        }
    }
    batches->items =
        memory_reserve(batches->items, &batches->capacity, batches->count + 1, sizeof wanted);
    batches->items[batches->count] = wanted;
    return batches->count++;
}

void draw_batches_sort(DrawBatches *batches, const Canvas *canvas) {
    const Rect whole = {0, 0, canvas->size.width, canvas->size.height};
    Cover cover = {{{0}}};
    batches->count = 0;
    batches->next =
        memory_reserve(batches->next, &batches->next_capacity, canvas->shape_count, sizeof(size_t));
    for (size_t i = 0; i < canvas->shape_count; i++) {
        const Shape *shape = &canvas->shapes[i];
        const Rect bounds = canvas_bounds(canvas, shape);
        const Rect seen = rect_overlap(bounds, shape->clip);
        batches->next[i] = DRAW_BATCH_END;
        if (seen.w > 0 && seen.h > 0) {
            const Cells cells = cells_of(seen, canvas->size);
            const DrawBatch wanted = {shape->kind == SHAPE_TEXT ? fonts_atlas(canvas->fonts)
                                                                : shape->image,
                                      holds(shape->clip, bounds) ? whole : shape->clip, i, i};
            mark(&cover, cells, join(batches, earliest_batch(&cover, cells), wanted));
        }
    }
}

void draw_batches_destroy(DrawBatches *batches) {
    free(batches->items);
    free(batches->next);
    *batches = (DrawBatches){0};
}
