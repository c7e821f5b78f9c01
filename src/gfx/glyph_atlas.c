#include "gfx/glyph_atlas.h"

#include "base/memory.h"

#include FT_GLYPH_H
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum {
    SLOTS = 8192,
    WIDTH = 2048,     // pixels
    GROWTH = 64,      // pixels of height, at first and to spare whenever it grows
    FULL = 2048,      // pixels of height, past which it is emptied
    MOST_GLYPHS = 16, // in a cell
    PHASES = 4,       // places within a pixel; whole pixels would space small type unevenly
    FT_PER_PIXEL = 64 // FreeType's units
};

typedef struct {
    uint64_t key;                // a hash of what it shows; 0 marks a free slot
    int16_t x, y, width, height; // the cell
    int16_t left, top;           // to the cell's corner, from the pixel where the group starts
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

GlyphGroup glyph_atlas_group(const TextLine *line, const GlyphRun *run, size_t first, int pixels) {
    const Glyph *glyphs = line->glyphs + run->first_glyph + first;
    const bool digit = isdigit((unsigned char)line->text[glyphs[0].cluster]);
    size_t count = 1;
    while (!digit && first + count < run->glyph_count && count < MOST_GLYPHS &&
           line->text[glyphs[count - 1].cluster] != ' ' &&
           (glyphs[count].x - glyphs[0].x) * pixels < WIDTH / 4.0) {
        count++;
    }
    return (GlyphGroup){.font = run->font, .glyphs = glyphs, .count = count, .pixels = pixels};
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

// Where a glyph lies from `start`, the edge of a pixel, in FreeType's units and with y up.
static FT_Vector shift_of(GlyphGroup group, size_t index, double start) {
    const Glyph *glyph = &group.glyphs[index];
    return (FT_Vector){lrint((glyph->x * group.pixels - start) * PHASES) * (FT_PER_PIXEL / PHASES),
                       lrint(-glyph->y * group.pixels) * FT_PER_PIXEL};
}

// NULL if it has no ink. Light hinting moves outlines up and down only, so the advances still fit.
static FT_BitmapGlyph rendered(GlyphGroup group, size_t index, double start) {
    FT_Face face = group.font->outlines;
    FT_Vector shift = shift_of(group, index, start);
    if (face->size->metrics.y_ppem != group.pixels) {
        FT_Set_Pixel_Sizes(face, 0, (FT_UInt)group.pixels);
    }
    FT_Set_Transform(face, NULL, &shift);
    FT_Glyph copy = NULL;
    if (FT_Load_Glyph(face, group.glyphs[index].id,
                      FT_LOAD_RENDER | FT_LOAD_NO_BITMAP | FT_LOAD_TARGET_LIGHT) == 0 &&
        face->glyph->bitmap.width > 0 && face->glyph->bitmap.rows > 0) {
        FT_Get_Glyph(face->glyph, &copy);
    }
    return (FT_BitmapGlyph)copy;
}

static void paint(GlyphAtlas *atlas, const Slot *slot, FT_BitmapGlyph glyph) {
    const FT_Bitmap *bitmap = &glyph->bitmap;
    for (ptrdiff_t row = 0; row < (ptrdiff_t)bitmap->rows; row++) {
        const uint8_t *from = bitmap->buffer + row * bitmap->pitch;
        uint8_t *to = atlas->image.pixels + (slot->y - slot->top - glyph->top + row) * WIDTH +
                      slot->x - slot->left + glyph->left;
        for (unsigned column = 0; column < bitmap->width; column++) {
            // Adding leaves no seam where joined letters share a pixel.
            to[column] = (uint8_t)fmin(255, to[column] + from[column]);
        }
    }
}

static Slot rasterized(GlyphAtlas *atlas, GlyphGroup group, double start) {
    FT_BitmapGlyph glyphs[MOST_GLYPHS];
    size_t count = 0;
    Rect ink = {0};
    for (size_t i = 0; i < group.count; i++) {
        FT_BitmapGlyph glyph = rendered(group, i, start);
        if (glyph) {
            const Rect rect = {glyph->left, -glyph->top, glyph->bitmap.width, glyph->bitmap.rows};
            ink = count > 0 ? rect_union(ink, rect) : rect;
            glyphs[count++] = glyph;
        }
    }
    Slot slot = {0};
    if (count > 0 && ink.w <= WIDTH && ink.h <= FULL) {
        slot = (Slot){.width = (int16_t)ink.w,
                      .height = (int16_t)ink.h,
                      .left = (int16_t)ink.x,
                      .top = (int16_t)ink.y};
        reserve_cell(atlas, &slot);
        atlas->image.stamp = 0;
    }
    for (size_t i = 0; i < count; i++) {
        if (slot.width > 0) {
            paint(atlas, &slot, glyphs[i]);
        }
        FT_Done_Glyph(&glyphs[i]->root);
    }
    return slot;
}

static uint64_t mixed(uint64_t hash, uint64_t value) {
    const uint64_t product = (hash ^ value) * 0x9E3779B97F4A7C15U;
    return product ^ (product >> 32U);
}

static uint64_t key_of(GlyphGroup group, double start) {
    uint64_t hash = mixed(mixed(0, (uintptr_t)group.font), (uint64_t)group.pixels);
    for (size_t i = 0; i < group.count; i++) {
        const FT_Vector shift = shift_of(group, i, start);
        hash = mixed(mixed(mixed(hash, group.glyphs[i].id), (uint64_t)shift.x), (uint64_t)shift.y);
    }
    return hash ? hash : 1;
}

static Slot slot_of(GlyphAtlas *atlas, GlyphGroup group, double start) {
    const uint64_t key = key_of(group, start);
    size_t index = key % SLOTS;
    while (atlas->slots[index].key != 0 && atlas->slots[index].key != key) {
        index = (index + 1) % SLOTS;
    }
    if (atlas->slots[index].key == key) {
        return atlas->slots[index];
    }
    Slot fresh = rasterized(atlas, group, start);
    fresh.key = key;
    if (atlas->used < SLOTS - 1) { // one slot stays free, so that a search always ends
        atlas->slots[index] = fresh;
        atlas->used++;
    }
    return fresh;
}

GlyphQuad glyph_atlas_place(GlyphAtlas *atlas, GlyphGroup group, Point origin) {
    const double left = floor(origin.x + group.glyphs[0].x * group.pixels);
    const Slot slot = slot_of(atlas, group, left - origin.x);
    return (GlyphQuad){.cell = {slot.x, slot.y, slot.width, slot.height},
                       .place = {left + slot.left, origin.y + slot.top, slot.width, slot.height}};
}

Image *glyph_atlas_image(GlyphAtlas *atlas) {
    return &atlas->image;
}
