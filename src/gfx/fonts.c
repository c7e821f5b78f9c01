#include "gfx/fonts.h"

#include "base/asset.h"
#include "base/memory.h"

#include <fribidi.h>
#include <stdlib.h>
#include <string.h>

extern const AssetList font_assets;

enum { MOST_FONTS = 64, MOST_MISSING = 1024, MISSING_NAMED = 6 };
enum { MATHS_UPRIGHT = WEIGHT_COUNT, MATHS_ITALIC, EMBEDDED_COUNT };

struct Fonts {
    FT_Library library;
    OsScripts *scripts;
    Font fonts[MOST_FONTS]; // the embedded ones first: by weight, then those for formulas
    int count;
    uint32_t missing[MOST_MISSING];
    int missing_count;
};

FT_Face font_open_outlines(const Font *font, FT_Library library) {
    unsigned size = 0;
    const FT_Byte *bytes = (const FT_Byte *)hb_blob_get_data(font->file, &size);
    FT_Face outlines = NULL;
    const FT_Error failure =
        FT_New_Memory_Face(library, bytes, (FT_Long)size, (FT_Long)font->source.index, &outlines);
    return failure ? NULL : outlines;
}

// Takes over the file.
static const Font *add_font(Fonts *fonts, hb_blob_t *file, const OsFont *source) {
    Font *font = &fonts->fonts[fonts->count];
    *font = (Font){.source = *source, .file = file};
    font->outlines = font_open_outlines(font, fonts->library);
    if (!font->outlines) {
        hb_blob_destroy(file);
        return NULL;
    }
    // The upper half of the index counts the named styles of a variable font, from 1.
    const unsigned style = source->index >> 16U;
    hb_face_t *face = hb_face_create(file, source->index & 0xFFFFU);
    font->shaper = hb_font_create(face);
    font->em = hb_face_get_upem(face);
    if (style > 0) {
        hb_font_set_var_named_instance(font->shaper, style - 1);
    }
    hb_face_destroy(face);
    fonts->count++;
    return font;
}

static bool add_embedded(Fonts *fonts, const char *name) {
    const Asset *asset = asset_find(&font_assets, name);
    hb_blob_t *file =
        hb_blob_create(asset->data, (unsigned)asset->size, HB_MEMORY_MODE_READONLY, NULL, NULL);
    return add_font(fonts, file, &(OsFont){0}) != NULL;
}

Fonts *fonts_create(Error *error) {
    Fonts *fonts = memory_zeroed(1, sizeof *fonts);
    fonts->scripts = os_scripts_open();
    if (FT_Init_FreeType(&fonts->library) != 0 || !add_embedded(fonts, "Inter-Regular") ||
        !add_embedded(fonts, "Inter-SemiBold") || !add_embedded(fonts, "STIXGeneral-Regular") ||
        !add_embedded(fonts, "STIXGeneral-Italic")) {
        error_failed(error, "cannot load the built-in font");
        fonts_destroy(fonts);
        return NULL;
    }
    fonts->fonts[MATHS_UPRIGHT].maths = true;
    fonts->fonts[MATHS_ITALIC].maths = true;
    return fonts;
}

void fonts_destroy(Fonts *fonts) {
    if (!fonts) {
        return;
    }
    FT_Done_FreeType(fonts->library); // and its faces with it
    for (int i = 0; i < fonts->count; i++) {
        hb_font_destroy(fonts->fonts[i].shaper);
        hb_blob_destroy(fonts->fonts[i].file);
    }
    os_scripts_close(fonts->scripts);
    free(fonts);
}

const Font *fonts_embedded(const Fonts *fonts, Weight weight) {
    return &fonts->fonts[weight];
}

const Font *fonts_maths(const Fonts *fonts, bool italic) {
    return &fonts->fonts[italic ? MATHS_ITALIC : MATHS_UPRIGHT];
}

const Font *fonts_find(Fonts *fonts, uint32_t character, Weight weight) {
    OsFont found;
    if (!os_find_font(fonts->scripts, character, weight == WEIGHT_BOLD, &found)) {
        return NULL;
    }
    for (int i = EMBEDDED_COUNT; i < fonts->count; i++) {
        const OsFont *source = &fonts->fonts[i].source;
        if (source->index == found.index && strcmp(source->path.s, found.path.s) == 0) {
            return &fonts->fonts[i];
        }
    }
    if (fonts->count == MOST_FONTS) {
        return NULL;
    }
    return add_font(fonts, hb_blob_create_from_file(found.path.s), &found);
}

OsScripts *fonts_scripts(const Fonts *fonts) {
    return fonts->scripts;
}

bool font_has(const Font *font, uint32_t character) {
    hb_codepoint_t glyph = 0;
    return hb_font_get_nominal_glyph(font->shaper, character, &glyph);
}

bool font_is_embedded(const Font *font) {
    return font->source.path.s[0] == '\0';
}

void fonts_note_missing(Fonts *fonts, uint32_t character) {
    for (int i = 0; i < fonts->missing_count; i++) {
        if (fonts->missing[i] == character) {
            return;
        }
    }
    if (fonts->missing_count < MOST_MISSING) {
        fonts->missing[fonts->missing_count++] = character;
    }
}

int fonts_missing_count(const Fonts *fonts) {
    return fonts->missing_count;
}

Text fonts_missing_warning(const Fonts *fonts, int skipped) {
    const int count = fonts->missing_count - skipped;
    Text names = {""};
    if (count <= 0) {
        return names;
    }
    for (int i = 0; i < count && i < MISSING_NAMED; i++) {
        const FriBidiChar character = fonts->missing[skipped + i];
        char bytes[8] = "";
        fribidi_unicode_to_charset(FRIBIDI_CHAR_SET_UTF8, &character, 1, bytes);
        text_append(names.s, sizeof names.s, "%s%s (U+%04X)", i > 0 ? ", " : "", bytes, character);
    }
    if (count > MISSING_NAMED) {
        text_append(names.s, sizeof names.s, " and %d more", count - MISSING_NAMED);
    }
    return text_format("no font here has %s, so %s", names.s,
                       count == 1 ? "a box stands in its place" : "boxes stand in their place");
}
