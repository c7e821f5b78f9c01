// The fonts in use: the embedded ones, and installed ones for the characters that those lack.
#pragma once

#include "base/error.h"
#include "base/os/scripts.h"
#include "base/text.h"

#include <ft2build.h>
#include FT_FREETYPE_H
#include <hb.h>

typedef enum { WEIGHT_REGULAR, WEIGHT_BOLD, WEIGHT_COUNT } Weight;

typedef struct {
    OsFont source; // with an empty path if it is embedded
    hb_blob_t *file;
    hb_font_t *shaper; // measures in the font's own units
    double em;         // in those units
    FT_Face outlines;
    bool maths; // one of the two for formulas
} Font;

// Owns every Font that it hands out.
typedef struct Fonts Fonts;

Fonts *fonts_create(Error *error);
void fonts_destroy(Fonts *fonts);

const Font *fonts_embedded(const Fonts *fonts, Weight weight);
const Font *fonts_maths(const Fonts *fonts, bool italic);
// NULL if no installed font has the character.
const Font *fonts_find(Fonts *fonts, uint32_t character, Weight weight);
OsScripts *fonts_scripts(const Fonts *fonts);

bool font_has(const Font *font, uint32_t character);
bool font_is_embedded(const Font *font);
// The font's outlines in a FreeType library of the caller's, or NULL. They need `font->file`.
FT_Face font_open_outlines(const Font *font, FT_Library library);

// Remembers a character that was drawn as a box, since no font has it.
void fonts_note_missing(Fonts *fonts, uint32_t character);
int fonts_missing_count(const Fonts *fonts);
// A warning that names those characters, but for the first `skipped`. Empty if there are none.
Text fonts_missing_warning(const Fonts *fonts, int skipped);
