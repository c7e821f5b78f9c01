// One line of text, shaped into glyphs and put in order from left to right.
//
// Lengths are in ems, from the left end of the baseline, with y down. All digits have the same
// advance, so that changing numbers stand still.
#pragma once

#include "gfx/characters.h"

typedef struct {
    uint32_t id;    // in its run's font
    size_t cluster; // where its characters start in the line's text, bytes
    double x, y;
    double advance;
} Glyph;

// Neighbouring glyphs of one font and direction.
typedef struct {
    const Font *font;
    bool right_to_left;
    size_t first_glyph, glyph_count;
    size_t text_start, text_end; // bytes
    double x, width;
} GlyphRun;

// Owns its arrays.
typedef struct {
    char *text;
    Glyph *glyphs;
    size_t glyph_count, glyph_capacity;
    GlyphRun *runs;
    size_t run_count, run_capacity;
    double width;
} TextLine;

// Shapes the characters from `start` up to `end`. Tells `fonts` of those that no font has.
TextLine text_line_shape(Fonts *fonts, const Characters *characters, int start, int end);
void text_line_destroy(TextLine *line);

// Where a caret stands before the byte at `offset`.
double text_line_caret(const TextLine *line, size_t offset);

// The bytes of the longest start of the text that fits the width. A letter keeps its marks.
size_t text_line_fitting(const TextLine *line, double width);
