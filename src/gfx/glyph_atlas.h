// One image that holds each glyph in use, rasterized once at its real size.
#pragma once

#include "gfx/fonts.h"
#include "gfx/image.h"

// In pixels. Both are empty for a glyph without ink.
typedef struct {
    Rect cell;  // in the atlas
    Rect place; // on the picture
} GlyphQuad;

typedef struct GlyphAtlas GlyphAtlas;

GlyphAtlas *glyph_atlas_create(void);
void glyph_atlas_destroy(GlyphAtlas *atlas);

// Call before each picture: empties the atlas if it has grown large.
void glyph_atlas_tidy(GlyphAtlas *atlas);

// The glyph with an em of `pixels`, and its origin at `at`.
GlyphQuad glyph_atlas_place(GlyphAtlas *atlas, const Font *font, uint32_t id, int pixels, Point at);

Image *glyph_atlas_image(GlyphAtlas *atlas);
