#include "gfx/glyph_atlas.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

enum {
    SLOTS = 16384,
    WIDTH = 2048,     // pixels
    GROWTH = 64,      // pixels of height, at first and to spare whenever it grows
    FULL = 2048,      // pixels of height, past which it is emptied
    PHASES = 4,       // places within a pixel; whole pixels would space small type unevenly
    LARGE_TYPE = 48,  // pixels to the em, from which whole pixels are fine
    FT_PER_PIXEL = 64 // FreeType's units
};

typedef struct {
    const Font *font; // NULL marks a free slot
    uint32_t id;
    uint16_t pixels, phase;
} GlyphKey;

typedef struct {
    GlyphKey key;
    int16_t x, y, width, height; // the cell
    int16_t left, top;           // from the glyph's origin to the cell's corner
} Slot;

struct GlyphAtlas {
    Slot slots[SLOTS]; // open addressing
    int used;
    Image image;
    int row_x, row_y, row_height; // it fills row by row; the next cell goes here
};

GlyphAtlas *glyph_atlas_create(void) {
    GlyphAtlas *atlas = memory_zeroed(1, sizeof *atlas);
    image_reset(&atlas->image, (Size){WIDTH, GROWTH}, IMAGE_MASK);
    return atlas;
}

void glyph_atlas_destroy(GlyphAtlas *atlas) {
    if (atlas) {
        image_destroy(&atlas->image);
        free(atlas);
    }
}

void glyph_atlas_tidy(GlyphAtlas *atlas) {
    if (atlas->used > SLOTS / 2 || atlas->row_y > FULL) {
        image_destroy(&atlas->image);
        memset(atlas, 0, sizeof *atlas);
        image_reset(&atlas->image, (Size){WIDTH, GROWTH}, IMAGE_MASK);
    }
}

static void reserve_cell(GlyphAtlas *atlas, Slot *slot) {
    if (atlas->row_x + slot->width > WIDTH) {
        atlas->row_y += atlas->row_height;
        atlas->row_x = 0;
        atlas->row_height = 0;
    }
    if (atlas->row_y + slot->height > atlas->image.size.height) {
        Image taller = {0};
        image_reset(&taller, (Size){WIDTH, atlas->row_y + slot->height + GROWTH}, IMAGE_MASK);
        memcpy(taller.pixels, atlas->image.pixels,
               (size_t)WIDTH * (size_t)atlas->image.size.height);
        image_destroy(&atlas->image);
        atlas->image = taller;
    }
    slot->x = (int16_t)atlas->row_x;
    slot->y = (int16_t)atlas->row_y;
    atlas->row_x += slot->width;
    if (slot->height > atlas->row_height) {
        atlas->row_height = slot->height;
    }
}

// Light hinting moves outlines up and down only, so the advances stay as they were shaped.
static Slot rasterized(GlyphAtlas *atlas, GlyphKey key) {
    FT_Face face = key.font->outlines;
    FT_Vector shift = {key.phase * FT_PER_PIXEL / PHASES, 0};
    if (face->size->metrics.y_ppem != key.pixels) {
        FT_Set_Pixel_Sizes(face, 0, key.pixels);
    }
    FT_Set_Transform(face, NULL, &shift);
    if (FT_Load_Glyph(face, key.id, FT_LOAD_RENDER | FT_LOAD_NO_BITMAP | FT_LOAD_TARGET_LIGHT) ||
        face->glyph->bitmap.width > WIDTH || face->glyph->bitmap.rows > FULL) {
        return (Slot){.key = key};
    }
    const FT_Bitmap *bitmap = &face->glyph->bitmap;
    Slot slot = {.key = key,
                 .width = (int16_t)bitmap->width,
                 .height = (int16_t)bitmap->rows,
                 .left = (int16_t)face->glyph->bitmap_left,
                 .top = (int16_t)-face->glyph->bitmap_top};
    reserve_cell(atlas, &slot);
    for (ptrdiff_t row = 0; row < slot.height && slot.width > 0; row++) {
        memcpy(atlas->image.pixels + (slot.y + row) * WIDTH + slot.x,
               bitmap->buffer + row * bitmap->pitch, bitmap->width);
    }
    atlas->image.stamp = 0;
    return slot;
}

static bool same_key(GlyphKey a, GlyphKey b) {
    return a.font == b.font && a.id == b.id && a.pixels == b.pixels && a.phase == b.phase;
}

static Slot slot_of(GlyphAtlas *atlas, GlyphKey key) {
    uint32_t hash = (key.id * 521U + key.pixels) * 2654435761U / 1024 + key.phase;
    while (atlas->slots[hash % SLOTS].key.font && !same_key(atlas->slots[hash % SLOTS].key, key)) {
        hash++;
    }
    Slot *slot = &atlas->slots[hash % SLOTS];
    if (slot->key.font) {
        return *slot;
    }
    const Slot fresh = rasterized(atlas, key);
    if (atlas->used < SLOTS - 1) { // one slot stays free, so that a search always ends
        *slot = fresh;
        atlas->used++;
    }
    return fresh;
}

GlyphQuad glyph_atlas_place(GlyphAtlas *atlas, const Font *font, uint32_t id, int pixels,
                            Point at) {
    const double x = pixels < LARGE_TYPE ? round(at.x * PHASES) / PHASES : round(at.x);
    const GlyphKey key = {.font = font,
                          .id = id,
                          .pixels = (uint16_t)pixels,
                          .phase = (uint16_t)((x - floor(x)) * PHASES)};
    const Slot slot = slot_of(atlas, key);
    return (GlyphQuad){
        .cell = {slot.x, slot.y, slot.width, slot.height},
        .place = {floor(x) + slot.left, round(at.y) + slot.top, slot.width, slot.height}};
}

Image *glyph_atlas_image(GlyphAtlas *atlas) {
    return &atlas->image;
}
