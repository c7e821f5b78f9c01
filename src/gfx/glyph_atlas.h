// One image that holds the text in use, rasterized once at its real size.
//
// A cell holds a whole word, since triangles are costly where there is no GPU. A digit has a cell
// of its own, so that changing numbers add nothing.
#pragma once

#include "gfx/image.h"
#include "gfx/text_line.h"

// In pixels. Both are empty if there is no ink.
typedef struct {
    Rect cell;  // in the atlas
    Rect place; // on the picture
} GlyphQuad;

// Glyphs of one run.
typedef struct {
    const Font *font;
    const Glyph *glyphs;
    size_t count;
    int pixels; // to the em
} GlyphGroup;

typedef struct GlyphAtlas GlyphAtlas;

GlyphAtlas *glyph_atlas_create(void);
void glyph_atlas_destroy(GlyphAtlas *atlas);

// Call before each picture: empties the atlas if it has grown large.
void glyph_atlas_tidy(GlyphAtlas *atlas);

// The glyphs of a run that share a cell, starting with the one at `first` within the run.
GlyphGroup glyph_atlas_group(const TextLine *line, const GlyphRun *run, size_t first, int pixels);

// `origin` is the start of the line's baseline, in pixels; its y is whole.
GlyphQuad glyph_atlas_place(GlyphAtlas *atlas, GlyphGroup group, Point origin);

Image *glyph_atlas_image(GlyphAtlas *atlas);
